get_property(runtime GLOBAL PROPERTY JSB_LIBRARIES)
jsb_library(bindings PUBLIC ${runtime})

file(GLOB_RECURSE scripts CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/js/*.js ${PROJECT_SOURCE_DIR}/js/pages/*)
set(embed ${PROJECT_SOURCE_DIR}/cmake/EmbedScripts.cmake)
add_custom_command(OUTPUT EmbeddedScripts.cpp DEPENDS ${scripts} ${embed}
  COMMAND ${CMAKE_COMMAND} -DFOLDER=${PROJECT_SOURCE_DIR}/js -DACORN=${JSB_ACORN} -DOUTPUT=EmbeddedScripts.cpp -P ${embed})
target_sources(jsb_bindings PRIVATE EmbeddedScripts.cpp)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/EmbeddedScripts.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
