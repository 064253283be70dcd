add_test(NAME lint_rules COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/no-import-circle.test.js)
