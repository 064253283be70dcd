jsb_test_suite(base)
