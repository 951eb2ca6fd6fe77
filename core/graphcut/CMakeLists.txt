segscope_add_library(graphcut PUBLIC segscope::image)
