include(${PROJECT_SOURCE_DIR}/cmake/JsbTests.cmake)

jsb_test_suite(creator3)
add_dependencies(test_creator3 jsb)

jsb_add_tests(creator3 scripts GAME ${CMAKE_CURRENT_SOURCE_DIR}/game OPTIONS --timeout 60)
jsb_add_tests(fuzz ../fuzz/meshes.test.js GAME ${CMAKE_CURRENT_SOURCE_DIR}/game OPTIONS --timeout 120)
