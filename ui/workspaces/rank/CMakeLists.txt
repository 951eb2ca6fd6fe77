segscope_add_ui_library(rank_workspace segscope::panels)
