# The same native functions, bound in three ways. Each program prints what measure.js finds.
add_executable(bench_calls_jsb Jsb.cpp)
target_link_libraries(bench_calls_jsb PRIVATE jsb::script)

add_executable(bench_calls_v8 BareV8.cpp)
target_link_libraries(bench_calls_v8 PRIVATE jsb::v8)

add_executable(bench_calls_node NodeMain.cpp)
target_link_libraries(bench_calls_node PRIVATE jsb::v8)
add_library(bench_calls_addon MODULE NodeApi.cpp)
set_target_properties(bench_calls_addon PROPERTIES PREFIX "" SUFFIX .node)
foreach(target bench_calls_node bench_calls_addon)
  target_include_directories(${target} SYSTEM PRIVATE ${v8_prefix}/include/node)
endforeach()

add_custom_target(bench_calls DEPENDS bench_calls_jsb bench_calls_v8 bench_calls_node bench_calls_addon)
