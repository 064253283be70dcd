jsb_test_suite(app)
add_dependencies(test_app jsb)
