jsb_test_suite(plist jsb::plist PkgConfig::jsb_libplist-2.0)
