segscope_add_library(figures HEADERS qt_core PUBLIC segscope::reports Qt6::Gui PRIVATE Qt6::Svg)
# These loops run over every pixel on screen.
set_source_files_properties(raster/layers.cpp raster/photo.cpp
                            PROPERTIES COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU,Clang>:-O3> SKIP_PRECOMPILE_HEADERS ON)
