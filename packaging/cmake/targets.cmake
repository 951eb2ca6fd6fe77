# Qt's `emit` macro breaks TBB's headers.
add_compile_definitions(QT_NO_KEYWORDS)
# Qt 6.4's moc fails on libstdc++'s <chrono> and <concepts>; defining their include guards makes it skip them.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CHRONO -D_GLIBCXX_CONCEPTS)
set(CMAKE_AUTOMOC_COMPILER_PREDEFINES OFF)
if(MSVC)
    add_compile_options(/utf-8)
else()
    add_compile_options(-Wall -Wextra $<$<CXX_COMPILER_ID:GNU>:-Wshadow=local> -Wno-missing-field-initializers
                        -fno-math-errno)
endif()
# Processors without SSE4 are too rare to be worth a build of every kernel.
set_property(TARGET hwy::hwy APPEND PROPERTY INTERFACE_COMPILE_DEFINITIONS HWY_DISABLED_TARGETS=HWY_SSSE3)

# Adds every directory at or below the given ones that has a CMakeLists.txt.
function(segscope_add_subdirectories)
    foreach(root IN LISTS ARGN)
        file(GLOB_RECURSE lists CONFIGURE_DEPENDS ${root}/CMakeLists.txt)
        foreach(list IN LISTS lists)
            cmake_path(GET list PARENT_PATH directory)
            add_subdirectory(${directory})
        endforeach()
    endforeach()
endfunction()

# Compiles the target's sources and moc's output as one translation unit, so file-local names must be unique within a
# target. A Highway kernel includes itself once for each instruction set, and stays a unit of its own.
function(segscope_enable_unity_build target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    foreach(source IN LISTS sources)
        file(STRINGS ${source} kernel_marker REGEX "^#define HWY_TARGET_INCLUDE" LIMIT_COUNT 1)
        if(kernel_marker)
            set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
        endif()
    endforeach()
endfunction()

# Shares the precompiled headers of `kind`. `standard` is for algorithms, which keep the build type's optimisation.
# qt_core, qt_test and qt_widgets are for glue code, whose time is spent inside Qt or the algorithms: it gets -O1.
function(segscope_use_precompiled_headers target kind)
    set(options ${CMAKE_CXX_COMPILE_OPTIONS_PIC})
    if(kind STREQUAL "standard")
        # Without inlining, Highway and Eigen are too slow for the window and the tests.
        list(APPEND options $<$<AND:$<CXX_COMPILER_ID:GNU,Clang>,$<CONFIG:Debug>>:-O1>)
    else()
        list(APPEND options $<$<AND:$<CXX_COMPILER_ID:GNU,Clang>,$<NOT:$<CONFIG:Debug>>>:-O1>)
    endif()
    set(headers segscope_${kind}_headers)
    if(NOT TARGET ${headers})
        set(common algorithm array cmath filesystem format functional map memory mutex numeric optional ranges set span
                   stop_token string variant vector)
        set(qt_core QJsonArray QJsonDocument QJsonObject QString)
        set(qt_test ${qt_core} QTemporaryDir QTest)
        set(qt_widgets QAction QApplication QBoxLayout QComboBox QImage QLabel QMenu QMouseEvent QPainter
                       QPainterPath QPushButton QTimer QToolButton QWidget)
        set(includes ${common} ${${kind}})
        list(TRANSFORM includes REPLACE "(.+)" "<\\1>")
        file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/${headers}.cpp CONTENT "")
        add_library(${headers} OBJECT ${PROJECT_BINARY_DIR}/${headers}.cpp)
        set(libraries_qt_core Qt6::Core)
        set(libraries_qt_test Qt6::Test)
        set(libraries_qt_widgets Qt6::Widgets)
        target_link_libraries(${headers} PRIVATE ${libraries_${kind}})
        target_compile_options(${headers} PRIVATE ${options})
        target_precompile_headers(${headers} PRIVATE ${includes})
    endif()
    # Programs are compiled as -fPIE by default, and could not use headers compiled as -fPIC.
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE OFF)
    target_compile_options(${target} PRIVATE ${options})
    target_precompile_headers(${target} REUSE_FROM ${headers})
endfunction()

# Makes segscope::NAME from the sources at and below this directory. HEADERS is the kind of precompiled headers,
# `standard` by default. The remaining arguments are those of target_link_libraries.
function(segscope_add_library name)
    cmake_parse_arguments(PARSE_ARGV 1 argument "" HEADERS "")
    if(NOT argument_HEADERS)
        set(argument_HEADERS standard)
    endif()
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    add_library(segscope_${name} STATIC ${sources})
    add_library(segscope::${name} ALIAS segscope_${name})
    target_include_directories(segscope_${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
    target_compile_features(segscope_${name} PUBLIC cxx_std_23)
    target_link_libraries(segscope_${name} ${argument_UNPARSED_ARGUMENTS})
    segscope_enable_unity_build(segscope_${name})
    segscope_use_precompiled_headers(segscope_${name} ${argument_HEADERS})
endfunction()

function(segscope_add_ui_library name)
    segscope_add_library(${name} HEADERS qt_widgets PUBLIC Qt6::Widgets ${ARGN})
    set_target_properties(segscope_${name} PROPERTIES AUTOMOC ON)
endfunction()
