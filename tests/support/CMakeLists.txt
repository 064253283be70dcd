add_library(jsb_fault_shim MODULE shim/FaultShim.cpp)
target_link_libraries(jsb_fault_shim PRIVATE ${CMAKE_DL_LIBS})
target_compile_options(jsb_fault_shim PRIVATE -fno-sanitize=all)
target_link_options(jsb_fault_shim PRIVATE -fno-sanitize=all)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(jsb_test_support STATIC ${sources})
set_source_files_properties(Main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
add_dependencies(jsb_test_support jsb_fault_shim)
target_include_directories(jsb_test_support PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(jsb_test_support PUBLIC jsb::base Boost::unit_test_framework PkgConfig::jsb_libzip)
target_compile_definitions(jsb_test_support
  PUBLIC JSB_HAS_INSPECTOR=${JSB_HAS_INSPECTOR}
  PRIVATE JSB_SOURCE_DIR="${PROJECT_SOURCE_DIR}" JSB_BINARY_DIR="${PROJECT_BINARY_DIR}")
