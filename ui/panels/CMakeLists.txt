segscope_add_ui_library(panels segscope::document segscope::engine segscope::canvas)
