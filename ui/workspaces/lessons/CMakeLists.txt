segscope_add_ui_library(lessons_workspace segscope::lessons segscope::panels)
