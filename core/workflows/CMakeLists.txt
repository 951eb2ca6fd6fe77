segscope_add_library(workflows HEADERS qt_core PUBLIC segscope::reports segscope::synthetic PRIVATE Qt6::Core)

set(base ${PROJECT_SOURCE_DIR}/resources)
file(GLOB resources CONFIGURE_DEPENDS ${base}/examples/*.png ${base}/examples/*.jpg ${base}/*.svg)
qt_add_resources(segscope_workflows resources PREFIX / BASE ${base} FILES ${resources} OUTPUT_TARGETS objects)
set_target_properties(segscope_workflows PROPERTIES RESOURCE_OBJECTS "${objects}")
