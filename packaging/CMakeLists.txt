add_executable(prelink EXCLUDE_FROM_ALL prelink/main.cpp prelink/SharedLibrary.cpp)
target_include_directories(prelink PRIVATE ${jsb_SOURCE_DIR})
target_link_libraries(prelink PRIVATE jsb::base)
