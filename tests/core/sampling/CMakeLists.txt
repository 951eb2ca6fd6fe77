segscope_add_tests(segscope::sampling)
