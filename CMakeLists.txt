cmake_minimum_required(VERSION 4.4)
project(segscope VERSION 0.1.0 LANGUAGES C CXX)

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
    message(FATAL_ERROR "segscope requires GCC 16 or later, but ${CMAKE_CXX_COMPILER} is GCC "
                        "${CMAKE_CXX_COMPILER_VERSION}. Set CC and CXX to GCC 16, delete ${CMAKE_BINARY_DIR} and "
                        "configure again; see docs/install.md.")
endif()

option(SEGSCOPE_BUILD_APPLICATION "Build the window and the command line" ${PROJECT_IS_TOP_LEVEL})
option(SEGSCOPE_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(SEGSCOPE_BUILD_BENCHMARKS "Build the benchmarks" OFF)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(packaging/cmake/dependencies.cmake)
include(packaging/cmake/targets.cmake)
if(PROJECT_IS_TOP_LEVEL)
    include(packaging/cmake/runtime.cmake)
endif()

segscope_add_subdirectories(core)
if(SEGSCOPE_BUILD_APPLICATION)
    find_package(Qt6 REQUIRED COMPONENTS Widgets Svg)
    segscope_add_subdirectories(ui app)
endif()
if(PROJECT_IS_TOP_LEVEL)
    include(packaging/cmake/install.cmake)
endif()
if(SEGSCOPE_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
