jsb_test_suite(pictures jsb::media)
add_dependencies(test_pictures jsb)

add_test(NAME html_report COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/page.js $<TARGET_FILE:jsb>)
