jsb_library(app PUBLIC jsb::host PRIVATE PkgConfig::jsb_pugixml)
target_compile_definitions(jsb_app PRIVATE JSB_VERSION="${PROJECT_VERSION}")
# Embedders know it as the whole library.
add_library(jsb::jsb ALIAS jsb_app)
set_target_properties(jsb_app PROPERTIES EXPORT_NAME jsb)

add_executable(jsb main.cpp)
add_executable(jsb::command ALIAS jsb)
target_link_libraries(jsb PRIVATE jsb::app)
set_target_properties(jsb PROPERTIES EXPORT_NAME command RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
