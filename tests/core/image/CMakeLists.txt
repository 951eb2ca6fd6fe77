segscope_add_tests(segscope::image)
