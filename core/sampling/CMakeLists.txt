segscope_add_library(sampling PUBLIC segscope::filter PRIVATE Eigen3::Eigen hwy::hwy opencv_core opencv_imgproc)
