segscope_add_ui_library(learn_workspace segscope::panels)
