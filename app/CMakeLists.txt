jsb_library(app PUBLIC jsb::host PRIVATE jsb::loopback PkgConfig::jsb_pugixml PkgConfig::jsb_libdeflate ${CMAKE_DL_LIBS})
set_source_files_properties(modules/Esbuild.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON OBJECT_DEPENDS ${JSB_NPM_LICENCES}
  COMPILE_DEFINITIONS "JSB_ESBUILD_PROGRAM=\"${JSB_NPM_FOLDER}/esbuild\";JSB_ESBUILD_VERSION=\"${JSB_ESBUILD_VERSION}\"")
# A plug-in takes jsb's code from the program that loads it. These are the mangled names of the API's namespaces.
foreach(names _ZN2se* _ZNK2se* _ZNO2se* _ZT?N2se* _ZN6sebind* _ZNK6sebind* _ZT?N6sebind* _ZN3jsb* _ZNK3jsb* _ZT?N3jsb* _Z?jsb_* _Z??jsb_* __jsbObj)
  target_link_options(jsb_app INTERFACE LINKER:--export-dynamic-symbol=${names})
endforeach()
# Embedders know it as the whole library.
add_library(jsb::jsb ALIAS jsb_app)
set_target_properties(jsb_app PROPERTIES EXPORT_NAME jsb)

add_executable(jsb main.cpp)
add_executable(jsb::command ALIAS jsb)
# Whole, since a plug-in may call what the command itself does not.
get_property(libraries GLOBAL PROPERTY JSB_LIBRARIES)
target_link_libraries(jsb PRIVATE jsb::app)
list(JOIN libraries "," libraries)
set_property(TARGET jsb PROPERTY LINK_LIBRARY_OVERRIDE "WHOLE_ARCHIVE,${libraries}")
set_target_properties(jsb PROPERTIES EXPORT_NAME command RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
