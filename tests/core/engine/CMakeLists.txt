segscope_add_tests(segscope::engine)
