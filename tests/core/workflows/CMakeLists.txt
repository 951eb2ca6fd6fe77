segscope_add_tests(segscope::test_projects)
