segscope_add_library(base PRIVATE TBB::tbb)
