# The jsb command with a game's own native code in it. It builds against an installed jsb:
#   cmake -S . -B build -DCMAKE_PREFIX_PATH=PREFIX && cmake --build build && ctest --test-dir build
cmake_minimum_required(VERSION 3.25)
project(embedder LANGUAGES CXX)

if(NOT TARGET jsb::jsb)
  find_package(jsb REQUIRED)
endif()

add_executable(embedder main.cpp DecryptingFileUtils.cpp jsb_wallet_macros.cpp jsb_wallet_sebind.cpp)
target_link_libraries(embedder PRIVATE jsb::jsb)

enable_testing()
jsb_add_tests(embedder tests GAME game COMMAND embedder)
