segscope_add_library(features PUBLIC segscope::image PRIVATE hwy::hwy opencv_core opencv_imgproc)
