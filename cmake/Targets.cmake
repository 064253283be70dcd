# The target jsb::NAME, which has nothing to compile.
function(jsb_interface name)
  add_library(jsb_${name} INTERFACE)
  add_library(jsb::${name} ALIAS jsb_${name})
  set_target_properties(jsb_${name} PROPERTIES EXPORT_NAME ${name})
  set_property(GLOBAL APPEND PROPERTY JSB_INTERFACES jsb_${name})
endfunction()

jsb_interface(headers)
target_compile_features(jsb_headers INTERFACE cxx_std_20)
target_include_directories(jsb_headers INTERFACE $<BUILD_INTERFACE:${jsb_SOURCE_DIR}/include>
  $<BUILD_INTERFACE:${jsb_BINARY_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

# Adds each folder of PARENT that has a CMakeLists.txt.
function(jsb_add_subdirectories parent)
  file(GLOB lists CONFIGURE_DEPENDS ${parent}/*/CMakeLists.txt)
  foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory(${folder})
  endforeach()
endfunction()

# Fails the build of jsb_NAME if this folder includes a header from a folder that it does not stand on.
function(jsb_check_includes name)
  file(RELATIVE_PATH folders ${jsb_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR})
  foreach(link IN LISTS ARGN)
    if(link MATCHES "^jsb(::|_)(.*)")
      get_property(beneath GLOBAL PROPERTY JSB_FOLDERS_OF_${CMAKE_MATCH_2})
      list(APPEND folders ${beneath})
    endif()
  endforeach()
  list(REMOVE_DUPLICATES folders)
  set_property(GLOBAL PROPERTY JSB_FOLDERS_OF_${name} ${folders})

  file(GLOB_RECURSE files CONFIGURE_DEPENDS *.cpp *.h)
  set(check ${jsb_SOURCE_DIR}/cmake/CheckIncludes.cmake)
  list(JOIN folders "," allowed)
  add_custom_command(OUTPUT includes.checked DEPENDS ${files} ${check} VERBATIM COMMENT "Checking the includes of ${name}"
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${CMAKE_CURRENT_SOURCE_DIR} -DALLOWED=${allowed} -P ${check}
    COMMAND ${CMAKE_COMMAND} -E touch includes.checked)
  target_sources(jsb_${name} PRIVATE includes.checked)
endfunction()

# jsb_library(NAME [PUBLIC target...] [PRIVATE target...])
# The static library jsb::NAME, made of every source file under this folder. List the libraries before those that
# stand on them.
function(jsb_library name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(jsb_${name} STATIC ${sources})
  add_library(jsb::${name} ALIAS jsb_${name})
  set_target_properties(jsb_${name} PROPERTIES EXPORT_NAME ${name})
  set_property(GLOBAL APPEND PROPERTY JSB_LIBRARIES jsb_${name})
  target_include_directories(jsb_${name} PRIVATE ${jsb_SOURCE_DIR})
  target_link_libraries(jsb_${name} PUBLIC jsb::headers)
  target_link_libraries(jsb_${name} ${ARGN})
  jsb_check_includes(${name} ${ARGN})
endfunction()
