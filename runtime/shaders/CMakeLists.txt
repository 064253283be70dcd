# Linked into jsb, glslang would be relocated and initialised at every start. So it is a module, which jsb carries as bytes.
add_library(jsb_glslang MODULE glslang/main.cpp)
target_include_directories(jsb_glslang PRIVATE ${jsb_SOURCE_DIR})
target_include_directories(jsb_glslang SYSTEM PRIVATE ${JSB_GLSLANG_INCLUDE})
list(JOIN JSB_GLSLANG_LIBRARIES "," glslang_libraries)
target_link_libraries(jsb_glslang PRIVATE "$<LINK_GROUP:RESCAN,${glslang_libraries}>")
target_link_options(jsb_glslang PRIVATE -s LINKER:--exclude-libs,ALL LINKER:--gc-sections)
set_target_properties(jsb_glslang PROPERTIES LIBRARY_OUTPUT_DIRECTORY $<1:${CMAKE_CURRENT_BINARY_DIR}>)

jsb_library(shaders PUBLIC jsb::base)
add_dependencies(jsb_shaders jsb_glslang)
set(module ${CMAKE_CURRENT_BINARY_DIR}/libjsb_glslang.so)
set_source_files_properties(ShaderCompiler.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON OBJECT_DEPENDS ${module}
  COMPILE_DEFINITIONS "JSB_GLSLANG_MODULE=\"${module}\"")
