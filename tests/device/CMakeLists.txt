jsb_test_suite(device jsb::jsc jsb::media jsb::sourcemap jsb::storage PkgConfig::jsb_libdeflate)
add_dependencies(test_device jsb)
