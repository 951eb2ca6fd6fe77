segscope_add_library(synthetic PUBLIC segscope::image PRIVATE opencv_core opencv_imgproc)
