jsb_test_suite(loop jsb::loop)
