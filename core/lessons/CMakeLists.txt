segscope_add_library(lessons HEADERS qt_core PUBLIC segscope::engine PRIVATE Qt6::Core)
