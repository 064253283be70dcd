jsb_test_suite(media jsb::media PkgConfig::jsb_zlib)
