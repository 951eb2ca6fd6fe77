segscope_add_library(test_support HEADERS qt_core PUBLIC segscope::image Qt6::Core PRIVATE hwy::hwy)
target_compile_definitions(segscope_test_support PRIVATE SEGSCOPE_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                                         SEGSCOPE_BINARY_DIR="${PROJECT_BINARY_DIR}")
