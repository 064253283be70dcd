pkg_check_modules(peers REQUIRED QUIET IMPORTED_TARGET cairo osmesa)

add_executable(bench_painting main.cpp Peers.cpp)
target_include_directories(bench_painting PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(bench_painting PRIVATE jsb::host PkgConfig::peers)
