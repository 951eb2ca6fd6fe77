segscope_add_tests(segscope::panels segscope::test_projects)
