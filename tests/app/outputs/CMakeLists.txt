jsb_test_suite(outputs jsb::base)
add_dependencies(test_outputs jsb)
