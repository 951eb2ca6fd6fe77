segscope_add_library(image PUBLIC segscope::base PRIVATE segscope::ximgproc opencv_core opencv_imgproc)
