# Qt6::Gui is linked through segscope::io. Naming it here would add a definition that the precompiled headers lack.
segscope_add_tests(segscope::io segscope::matio TIFF::TIFF ZLIB::ZLIB)
