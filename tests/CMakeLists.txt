find_package(Boost REQUIRED CONFIG COMPONENTS unit_test_framework)

# Test code is not the product: optimising it would cost more than running it.
add_compile_options(-O0)

# jsb_test_suite(NAME target...)
# The Boost.Test program test_NAME, made of this folder's source files and linked with the targets.
function(jsb_test_suite name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_executable(test_${name} ${sources})
  target_link_libraries(test_${name} PRIVATE jsb_test_support ${ARGN})
  add_test(NAME ${name} COMMAND test_${name})
  set_tests_properties(${name} PROPERTIES TIMEOUT 600)
endfunction()

foreach(suite support creator3 device host lint package pictures skeleton)
  add_subdirectory(${suite})
endforeach()
foreach(layer app bindings cocos runtime)
  jsb_add_subdirectories(${layer})
endforeach()
