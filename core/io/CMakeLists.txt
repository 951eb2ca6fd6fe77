segscope_add_library(io PUBLIC segscope::image
                     PRIVATE Qt6::Core Qt6::Gui GIF::GIF JPEG::JPEG PNG::PNG TIFF::TIFF PkgConfig::exif PkgConfig::zip
                             segscope::matio ZLIB::ZLIB opencv_core opencv_imgproc)
