segscope_add_tests(segscope::base)
