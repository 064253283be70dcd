jsb_add_plugin(plugin_creator3 sources/Recorder.cpp)
target_link_libraries(plugin_creator3 PRIVATE jsb::cocos3)

jsb_test_suite(native_plugins jsb::headers)
add_dependencies(test_native_plugins jsb plugin_creator3)
target_compile_definitions(test_native_plugins PRIVATE PLUGIN="$<TARGET_FILE:plugin_creator3>"
  GAME="${PROJECT_SOURCE_DIR}/tests/creator3/game")
