cmake_minimum_required(VERSION 3.25)
project(refine LANGUAGES CXX)

set(SEGSCOPE_SOURCE "" CACHE PATH "A checkout to build the core from; if empty, the installed package is used")
if(SEGSCOPE_SOURCE)
    include(FetchContent)
    # GIT_REPOSITORY and GIT_TAG in place of SOURCE_DIR fetch a clone instead.
    FetchContent_Declare(segscope SOURCE_DIR ${SEGSCOPE_SOURCE})
    FetchContent_MakeAvailable(segscope)
else()
    find_package(segscope 0.1 REQUIRED)
endif()

add_executable(refine refine.cpp)
target_link_libraries(refine PRIVATE segscope::engine)
