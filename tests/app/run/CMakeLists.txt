add_executable(jsb_with_callbacks embedder/main.cpp)
target_link_libraries(jsb_with_callbacks PRIVATE $<LINK_LIBRARY:WHOLE_ARCHIVE,jsb_app>)

jsb_test_suite(app)
add_dependencies(test_app jsb jsb_with_callbacks)
