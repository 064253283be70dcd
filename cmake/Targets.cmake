# Adds each folder of PARENT that has a CMakeLists.txt.
function(jsb_add_subdirectories parent)
  file(GLOB lists CONFIGURE_DEPENDS ${parent}/*/CMakeLists.txt)
  foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory(${folder})
  endforeach()
endfunction()

# jsb_library(NAME [PUBLIC target...] [PRIVATE target...])
# The static library jsb::NAME, made of every source file under this folder.
function(jsb_library name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(jsb_${name} STATIC ${sources})
  add_library(jsb::${name} ALIAS jsb_${name})
  set_target_properties(jsb_${name} PROPERTIES EXPORT_NAME ${name})
  set_property(GLOBAL APPEND PROPERTY JSB_LIBRARIES jsb_${name})
  target_compile_features(jsb_${name} PUBLIC cxx_std_20)
  target_include_directories(jsb_${name}
    PUBLIC $<BUILD_INTERFACE:${jsb_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
    PRIVATE ${jsb_SOURCE_DIR})
  target_link_libraries(jsb_${name} ${ARGN})
endfunction()
