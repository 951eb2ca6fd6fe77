segscope_add_ui_library(canvas segscope::widgets)
