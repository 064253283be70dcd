# Only the libraries are taken: minizip's include folder has a zip.h that would hide libzip's.
pkg_check_modules(peers REQUIRED QUIET physfs minizip)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(bench_library ${sources})
target_include_directories(bench_library PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(bench_library PRIVATE jsb::files benchmark::benchmark ${peers_LINK_LIBRARIES}
  PkgConfig::jsb_libzip PkgConfig::jsb_libdeflate PkgConfig::jsb_libplist-2.0 PkgConfig::jsb_libxxhash)
