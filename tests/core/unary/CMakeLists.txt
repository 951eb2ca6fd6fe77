segscope_add_tests(segscope::unary segscope::synthetic)
