segscope_add_library(reports HEADERS qt_core PUBLIC segscope::pipeline PRIVATE Qt6::Core)
