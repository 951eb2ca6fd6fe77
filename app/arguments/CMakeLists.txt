find_package(CLI11 REQUIRED)
segscope_add_library(arguments HEADERS qt_core PUBLIC segscope::figures segscope::lessons PRIVATE CLI11::CLI11 Qt6::Core)
target_compile_definitions(segscope_arguments PRIVATE SEGSCOPE_VERSION="${PROJECT_VERSION}")
