find_package(benchmark REQUIRED)

# One program from each *_benchmark.cpp. Those named window_* drive the real window.
file(GLOB files CONFIGURE_DEPENDS *_benchmark.cpp)
foreach(file IN LISTS files)
    cmake_path(GET file STEM target)
    add_executable(${target} ${file})
    target_link_libraries(${target} PRIVATE segscope::engine segscope::test_support benchmark::benchmark)
    set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/benchmarks)
    if(target MATCHES "^window_")
        target_link_libraries(${target} PRIVATE segscope::window_driver)
    endif()
endforeach()
target_link_libraries(solvers_benchmark PRIVATE opencv_calib3d opencv_photo opencv_ximgproc)
