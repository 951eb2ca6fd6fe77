find_package(PkgConfig REQUIRED)
find_package(Eigen3 REQUIRED)
find_package(hwy REQUIRED)
find_package(OpenCV REQUIRED COMPONENTS core imgproc)
find_package(Qt6 REQUIRED COMPONENTS Core Gui)
find_package(TBB REQUIRED)
if(SEGSCOPE_BUILD_APPLICATION)
    find_package(Qt6 REQUIRED COMPONENTS Widgets Charts Svg)
endif()

# Processors without SSE4 are too rare to be worth a build of every kernel.
set_property(TARGET hwy::hwy APPEND PROPERTY INTERFACE_COMPILE_DEFINITIONS HWY_DISABLED_TARGETS=HWY_SSSE3)
