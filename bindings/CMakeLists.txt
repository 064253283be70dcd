get_property(runtime GLOBAL PROPERTY JSB_LIBRARIES)
jsb_library(bindings PUBLIC ${runtime})

file(GLOB_RECURSE scripts CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/js/*.js ${PROJECT_SOURCE_DIR}/js/pages/*)
set(embed ${PROJECT_SOURCE_DIR}/cmake/EmbedScripts.cmake)
add_custom_command(OUTPUT EmbeddedScripts.cpp DEPENDS ${scripts} ${embed} ${JSB_NPM_LICENCES}
  COMMAND ${CMAKE_COMMAND} -DFOLDERS=${PROJECT_SOURCE_DIR}/js,${JSB_NPM_FOLDER}/scripts -DOUTPUT=EmbeddedScripts.cpp -P ${embed})
target_sources(jsb_bindings PRIVATE EmbeddedScripts.cpp)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/EmbeddedScripts.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
