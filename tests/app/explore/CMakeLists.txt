jsb_test_suite(explore jsb::base)
add_dependencies(test_explore jsb)

add_test(NAME explore_page COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/page.js $<TARGET_FILE:jsb>)
add_test(NAME explore_map COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/map.js $<TARGET_FILE:jsb>)
add_test(NAME explore_blemishes COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/blemishes.js $<TARGET_FILE:jsb>)
add_test(NAME getting_started COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/getting-started.js $<TARGET_FILE:jsb>)
add_test(NAME written_actions COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/written-actions.js)
