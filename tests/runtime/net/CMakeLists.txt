jsb_test_suite(net jsb::net)
