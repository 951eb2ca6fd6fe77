segscope_add_library(project HEADERS qt_core PUBLIC segscope::io PRIVATE segscope::learning Qt6::Core)
