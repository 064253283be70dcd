add_executable(bench_bare_v8 main.cpp)
target_link_libraries(bench_bare_v8 PRIVATE jsb::v8)
