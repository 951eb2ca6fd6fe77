segscope_add_ui_library(document segscope::project)
