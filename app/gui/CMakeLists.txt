add_executable(segscope main.cpp lesson_launch.cpp)
target_link_libraries(segscope PRIVATE segscope::arguments segscope::shell)
target_compile_definitions(segscope PRIVATE SEGSCOPE_VERSION="${PROJECT_VERSION}")
segscope_build_quickly(segscope qt_widgets)
