segscope_add_ui_library(widgets segscope::figures segscope::io)
