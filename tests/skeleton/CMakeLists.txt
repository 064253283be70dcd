include(${PROJECT_SOURCE_DIR}/cmake/JsbTests.cmake)

jsb_add_tests(skeleton . OPTIONS --timeout 60)
