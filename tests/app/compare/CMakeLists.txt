jsb_test_suite(compare jsb::base)
add_dependencies(test_compare jsb)

add_test(NAME compare_page COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/page.js $<TARGET_FILE:jsb>)
