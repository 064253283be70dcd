jsb_test_suite(net_bindings jsb::loop)
add_dependencies(test_net_bindings jsb)
