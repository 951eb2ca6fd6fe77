segscope_add_tests(segscope::document)
