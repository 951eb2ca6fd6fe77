segscope_add_ui_library(window_driver segscope::shell segscope::test_projects Qt6::Test)
