jsb_test_suite(host jsb::host jsb::update PkgConfig::jsb_pugixml)
add_dependencies(test_host jsb)
