# jsb::cocos2 and jsb::cocos3: each puts a one-line header at every path that bindings include from Cocos.

# jsb_cocos_target(GENERATION FOLDERS folder... HEADERS path...)
# The paths start at Cocos' folder "cocos". FOLDERS are those within it that a Creator project has on its include path.
function(jsb_cocos_target generation)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;HEADERS")
  set(name cocos${generation})
  set(root cocos-paths/${generation})
  foreach(header IN LISTS arg_HEADERS)
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/${root}/cocos/${header} CONTENT "#include <jsb/cocos/Creator${generation}.h>\n")
  endforeach()

  jsb_interface(${name})
  target_compile_definitions(jsb_${name} INTERFACE JSB_COCOS=${generation})
  list(TRANSFORM arg_FOLDERS PREPEND ${root}/cocos/)
  foreach(folder ${root} ${root}/cocos ${arg_FOLDERS})
    target_include_directories(jsb_${name} INTERFACE
      $<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/${folder}> $<INSTALL_INTERFACE:${CMAKE_INSTALL_DATADIR}/jsb/${folder}>)
  endforeach()
  # A plug-in takes the library from the program that loads it.
  target_link_libraries(jsb_${name} INTERFACE jsb::headers $<$<NOT:$<BOOL:$<TARGET_PROPERTY:JSB_IS_PLUGIN>>>:jsb_app>)
endfunction()

set(wrappers SeApi.h Object.h Value.h Class.h State.h ScriptEngine.h HandleObject.h MappingUtils.h)

list(TRANSFORM wrappers PREPEND scripting/js-bindings/jswrapper/ OUTPUT_VARIABLE wrappers2)
jsb_cocos_target(2 FOLDERS base platform scripting/js-bindings/manual HEADERS ${wrappers2} cocos2d.h
  scripting/js-bindings/jswrapper/config.hpp
  scripting/js-bindings/manual/jsb_classtype.hpp scripting/js-bindings/manual/jsb_conversions.hpp
  scripting/js-bindings/manual/jsb_global.h scripting/js-bindings/manual/jsb_helper.hpp
  scripting/js-bindings/manual/jsb_module_register.hpp
  base/CCData.h base/CCLog.h base/CCRef.h base/CCScheduler.h base/CCValue.h base/ccConfig.h base/ccMacros.h
  base/ccTypes.h base/ZipUtils.h
  math/CCGeometry.h math/CCMath.h math/Mat4.h math/Vec2.h math/Vec3.h math/Vec4.h
  platform/CCApplication.h platform/CCFileUtils.h platform/CCPlatformConfig.h platform/CCPlatformDefine.h
  storage/local-storage/LocalStorage.h)

list(TRANSFORM wrappers PREPEND bindings/jswrapper/ OUTPUT_VARIABLE wrappers3)
jsb_cocos_target(3 FOLDERS bindings/jswrapper HEADERS ${wrappers3} cocos.h
  bindings/jswrapper/PrivateObject.h bindings/jswrapper/config.h
  bindings/manual/jsb_classtype.h bindings/manual/jsb_conversions.h bindings/manual/jsb_global.h
  bindings/manual/jsb_global_init.h bindings/manual/jsb_module_register.h
  bindings/sebind/sebind.h bindings/sebind/intl/common.h
  application/ApplicationManager.h engine/BaseEngine.h
  base/Config.h base/Data.h base/Log.h base/Macros.h base/Ptr.h base/Ref.h base/RefCounted.h base/Scheduler.h
  base/Value.h base/ZipUtils.h base/memory/Memory.h base/std/container/map.h base/std/container/string.h
  base/std/container/unordered_map.h base/std/container/vector.h
  math/Color.h math/Geometry.h math/Mat4.h math/Quaternion.h math/Vec2.h math/Vec3.h math/Vec4.h
  platform/Application.h platform/FileUtils.h
  storage/local-storage/LocalStorage.h)
