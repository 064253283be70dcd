jsb_test_suite(cocos2 jsb::cocos2)
