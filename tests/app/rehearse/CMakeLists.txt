jsb_test_suite(rehearse jsb::update)
add_dependencies(test_rehearse jsb)
