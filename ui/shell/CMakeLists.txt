file(GLOB workspaces RELATIVE ${PROJECT_SOURCE_DIR}/ui/workspaces CONFIGURE_DEPENDS ../workspaces/*/CMakeLists.txt)
list(TRANSFORM workspaces REPLACE "(.*)/CMakeLists.txt" "segscope::\\1_workspace")
segscope_add_ui_library(shell segscope::panels ${workspaces})

find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_translation(compiled ${translations} OPTIONS -silent -nounfinished)
qt_add_resources(segscope_shell translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
