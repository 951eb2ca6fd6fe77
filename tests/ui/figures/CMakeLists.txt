segscope_add_tests(segscope::figures segscope::widgets)
