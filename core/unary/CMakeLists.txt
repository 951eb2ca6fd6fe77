segscope_add_library(unary PUBLIC segscope::filter PRIVATE hwy::hwy opencv_core opencv_imgproc)
