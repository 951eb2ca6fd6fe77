segscope_add_library(pipeline HEADERS qt_core PUBLIC segscope::graphcut segscope::learning segscope::project
                     segscope::sampling segscope::unary PRIVATE Qt6::Core)

# The one target that a program needs: this directory and all that builds on it, except the lessons.
add_library(segscope_engine INTERFACE)
add_library(segscope::engine ALIAS segscope_engine)
target_link_libraries(segscope_engine INTERFACE segscope::workflows)
