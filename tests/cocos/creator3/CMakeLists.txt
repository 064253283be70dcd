jsb_test_suite(cocos3 jsb::cocos3)
