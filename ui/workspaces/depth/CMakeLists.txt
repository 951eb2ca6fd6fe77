segscope_add_ui_library(depth_workspace segscope::panels)
