jsb_test_suite(check jsb::update jsb::media)
add_dependencies(test_check jsb)
