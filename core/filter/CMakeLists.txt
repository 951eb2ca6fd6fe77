segscope_add_library(filter PUBLIC segscope::image PRIVATE hwy::hwy Eigen3::Eigen)
