segscope_add_tests(segscope::project)
