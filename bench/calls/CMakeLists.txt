# The same native functions, bound in three ways. Each program prints what measure.js finds.
add_executable(bench_calls_jsb Jsb.cpp)
target_link_libraries(bench_calls_jsb PRIVATE jsb::script)

add_executable(bench_calls_v8 BareV8.cpp)
target_link_libraries(bench_calls_v8 PRIVATE jsb::v8)

find_path(node_api_folder node_api.h PATHS ${v8_prefix}/include/node NO_DEFAULT_PATH NO_CACHE REQUIRED)
add_library(bench_calls_node MODULE NodeApi.cpp)
target_include_directories(bench_calls_node SYSTEM PRIVATE ${node_api_folder})
set_target_properties(bench_calls_node PROPERTIES PREFIX "" SUFFIX .node)

add_custom_target(bench_calls DEPENDS bench_calls_jsb bench_calls_v8 bench_calls_node)
