jsb_test_suite(file_scripts jsb::bindings)
add_dependencies(test_file_scripts jsb)
