jsb_test_suite(net jsb::net)
add_dependencies(test_net jsb)
