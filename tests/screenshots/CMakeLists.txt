add_executable(screenshots screenshots.cpp)
target_link_libraries(screenshots PRIVATE segscope::window_driver)
set_target_properties(screenshots PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
segscope_build_quickly(screenshots qt_widgets)
