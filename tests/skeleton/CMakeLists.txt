include(${PROJECT_SOURCE_DIR}/cmake/JsbTests.cmake)

jsb_add_tests(skeleton . OPTIONS --timeout 60)
jsb_add_tests(fuzz ../fuzz/readers.test.js GAME ${PROJECT_SOURCE_DIR}/tests/device/game OPTIONS --timeout 120)
