cmake_minimum_required(VERSION 3.25)
project(files_only LANGUAGES CXX)

find_package(jsb REQUIRED)
add_executable(files_only main.cpp)
target_link_libraries(files_only PRIVATE jsb::files)
