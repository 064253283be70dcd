jsb_library(app PUBLIC jsb::bindings PRIVATE PkgConfig::jsb_libpcre2-8)
target_compile_definitions(jsb_app PRIVATE JSB_VERSION="${PROJECT_VERSION}")

add_executable(jsb main.cpp)
add_executable(jsb::jsb ALIAS jsb)
target_link_libraries(jsb PRIVATE $<LINK_LIBRARY:WHOLE_ARCHIVE,jsb_app>)
set_target_properties(jsb PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
