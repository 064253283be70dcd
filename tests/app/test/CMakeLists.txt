include(${PROJECT_SOURCE_DIR}/cmake/JsbTests.cmake)

add_executable(jsb_with_faults embedder/main.cpp)
target_link_libraries(jsb_with_faults PRIVATE $<LINK_LIBRARY:WHOLE_ARCHIVE,jsb_app>)

jsb_test_suite(runner PkgConfig::jsb_pugixml)
add_dependencies(test_runner jsb jsb_with_faults)

# These two stand apart so that CI, which has no time for the rest under the sanitizers, can run them there.
set_tests_properties(runner PROPERTIES ENVIRONMENT "BOOST_TEST_RUN_FILTERS=!habits:!modules")
add_test(NAME projects COMMAND test_runner --run_test=habits,modules)

jsb_add_tests(driver driver GAME ${PROJECT_SOURCE_DIR}/tests/device/game OPTIONS --timeout 60)

jsb_add_tests(example ${PROJECT_SOURCE_DIR}/examples/game-tests GAME ${PROJECT_SOURCE_DIR}/examples/game OPTIONS --timeout 60)

add_test(NAME jest_parity COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/parity/compare.js $<TARGET_FILE:jsb>)
add_test(NAME jest_snapshots COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/parity/snapshots.js $<TARGET_FILE:jsb>)
add_test(NAME testing_guide COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/guide.js $<TARGET_FILE:jsb>)
add_test(NAME declared_types COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/types/check.js $<TARGET_FILE:jsb>)
