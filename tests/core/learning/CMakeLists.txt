segscope_add_tests(segscope::learning segscope::synthetic)
