# A host of one's own. It builds against an installed jsb:
#   cmake -S . -B build -DCMAKE_PREFIX_PATH=PREFIX && cmake --build build && build/host game.apk saves
cmake_minimum_required(VERSION 3.25)
project(host LANGUAGES CXX)

if(NOT TARGET jsb::jsb)
  find_package(jsb REQUIRED)
endif()

set(HOST_LINKS jsb::jsb CACHE STRING "jsb::jsb, or jsb::cocos2 or jsb::cocos3 for a host with bindings written for Cocos")
add_executable(host main.cpp)
target_link_libraries(host PRIVATE ${HOST_LINKS})

enable_testing()
add_test(NAME own_host COMMAND host ${CMAKE_CURRENT_SOURCE_DIR}/game saves)
set_tests_properties(own_host PROPERTIES PASS_REGULAR_EXPRESSION "loading main.js\nHello from @assets/main.js, 1000 ms later\n$")
