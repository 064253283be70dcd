add_test(NAME play COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/play.js $<TARGET_FILE:jsb>)
add_test(NAME play_page COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/page.js $<TARGET_FILE:jsb>)
