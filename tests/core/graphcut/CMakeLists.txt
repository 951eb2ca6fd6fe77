segscope_add_tests(segscope::graphcut opencv_core)
