jsb_test_suite(draw jsb::draw)
