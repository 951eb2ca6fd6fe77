segscope_add_library(learning PUBLIC segscope::crf segscope::features segscope::metrics
                     PRIVATE segscope::unary Eigen3::Eigen opencv_core opencv_imgproc)
