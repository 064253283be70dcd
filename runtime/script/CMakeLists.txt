jsb_library(script PUBLIC jsb::base PRIVATE jsb::loopback jsb::v8 PkgConfig::jsb_libxxhash)
target_compile_definitions(jsb_script PRIVATE JSB_HAS_INSPECTOR=${JSB_HAS_INSPECTOR})
# V8 is built without type information, so its allocator can have no subclass that has any.
set_source_files_properties(engine/Isolate.cpp PROPERTIES COMPILE_OPTIONS -fno-rtti SKIP_UNITY_BUILD_INCLUSION ON)
