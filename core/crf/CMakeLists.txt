segscope_add_library(crf PUBLIC segscope::filter PRIVATE hwy::hwy)
