segscope_add_library(metrics PUBLIC segscope::image PRIVATE hwy::hwy nanoflann::nanoflann)
