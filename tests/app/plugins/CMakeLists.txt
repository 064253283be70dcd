jsb_add_plugin(plugin_sdk sources/Sdk.cpp)
target_link_libraries(plugin_sdk PRIVATE jsb::cocos2)
jsb_add_plugin(plugin_unfinished sources/Unfinished.cpp)

jsb_test_suite(plugins jsb::headers)
add_dependencies(test_plugins jsb plugin_sdk plugin_unfinished wallet)
target_compile_definitions(test_plugins PRIVATE SDK_PLUGIN="$<TARGET_FILE:plugin_sdk>"
  UNFINISHED_PLUGIN="$<TARGET_FILE:plugin_unfinished>" WALLET_PLUGIN="$<TARGET_FILE:wallet>"
  OTHER_LIBRARY="$<TARGET_FILE:jsb_fault_shim>")
