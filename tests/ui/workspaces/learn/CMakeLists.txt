segscope_add_tests(segscope::window_driver)
