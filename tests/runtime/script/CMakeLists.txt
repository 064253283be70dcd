jsb_test_suite(script jsb::host)
