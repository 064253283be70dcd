# A sanitized library links only into a sanitized program.
if(NOT JSB_SANITIZE)
  add_test(NAME installed COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check installed ${PROJECT_BINARY_DIR})
  set_tests_properties(installed PROPERTIES TIMEOUT 600)
endif()

# Built here too, so that the linters see it.
add_executable(files_only files_only/main.cpp)
target_link_libraries(files_only PRIVATE jsb::files)

add_test(NAME boundaries COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/boundaries)
