# A game's own native code, as a plug-in for the jsb command and as a command of its own. It builds against an installed jsb:
#   cmake -S . -B build -DCMAKE_PREFIX_PATH=PREFIX && cmake --build build && ctest --test-dir build
cmake_minimum_required(VERSION 3.25)
project(embedder LANGUAGES CXX)

if(NOT TARGET jsb::jsb)
  find_package(jsb REQUIRED)
endif()

set(sources DecryptingFileUtils.cpp jsb_wallet_macros.cpp jsb_wallet_sebind.cpp)

jsb_add_plugin(wallet plugin.cpp ${sources})

add_executable(embedder main.cpp ${sources})
target_link_libraries(embedder PRIVATE jsb::jsb)

enable_testing()
jsb_add_tests(plugin tests GAME game OPTIONS --plugin $<TARGET_FILE:wallet>)
jsb_add_tests(embedder tests GAME game COMMAND embedder)
