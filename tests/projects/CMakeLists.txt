segscope_add_library(test_projects HEADERS qt_core PUBLIC segscope::engine segscope::test_support)
