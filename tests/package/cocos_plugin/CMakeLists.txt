cmake_minimum_required(VERSION 3.25)
project(cocos_plugin LANGUAGES CXX)
find_package(jsb REQUIRED)

jsb_add_plugin(cocos_plugin plugin.cpp)
target_link_libraries(cocos_plugin jsb::cocos3)
