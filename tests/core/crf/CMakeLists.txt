segscope_add_tests(segscope::crf segscope::synthetic segscope::unary)
