segscope_add_tests(segscope::features segscope::synthetic)
