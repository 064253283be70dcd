jsb_test_suite(update jsb::update)
