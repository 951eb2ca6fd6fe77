segscope_add_tests(segscope::metrics)
