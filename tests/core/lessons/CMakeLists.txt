segscope_add_tests(segscope::lessons)
