add_executable(bench_update UpdateBenchmark.cpp)
target_include_directories(bench_update PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(bench_update PRIVATE jsb::update benchmark::benchmark_main)
