jsb_test_suite(files jsb::files PkgConfig::jsb_libdeflate)
