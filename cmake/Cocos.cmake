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

  # Cocos bundles RapidJSON as json/, which leads to the system's.
  foreach(header allocators document document-wrapper error/en filereadstream filewritestream pointer prettywriter
      rapidjson reader stringbuffer writer)
    string(REPLACE -wrapper "" own rapidjson/${header}.h)
    foreach(folder json external/sources/json)
      file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/${root}/${folder}/${header}.h CONTENT
        "#if __has_include(<${own}>)\n#include <${own}>\n#else\n#error This header is RapidJSON: install rapidjson-dev\n#endif\n")
    endforeach()
  endforeach()

  jsb_interface(${name})
  target_compile_definitions(jsb_${name} INTERFACE JSB_COCOS=${generation})
  list(TRANSFORM arg_FOLDERS PREPEND ${root}/cocos/)
  foreach(folder ${root} ${root}/cocos ${arg_FOLDERS})
    target_include_directories(jsb_${name} INTERFACE
      $<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/${folder}> $<INSTALL_INTERFACE:${CMAKE_INSTALL_DATADIR}/jsb/${folder}>)
  endforeach()
  # A plug-in takes the library from the program that loads it.
  target_link_libraries(jsb_${name} INTERFACE jsb::headers $<$<NOT:$<BOOL:$<TARGET_PROPERTY:JSB_IS_PLUGIN>>>:$<TARGET_NAME:jsb_app>>)
endfunction()

set(wrappers SeApi.h Object.h Value.h Class.h State.h ScriptEngine.h HandleObject.h MappingUtils.h)
set(shared base/ZipUtils.h base/base64.h math/Mat4.h math/Quaternion.h math/Vec2.h math/Vec3.h math/Vec4.h
  storage/local-storage/LocalStorage.h)

list(TRANSFORM wrappers PREPEND scripting/js-bindings/jswrapper/ OUTPUT_VARIABLE wrappers2)
list(TRANSFORM wrappers2 APPEND pp OUTPUT_VARIABLE wrappers2pp)
jsb_cocos_target(2 FOLDERS base platform scripting/js-bindings/manual scripting/js-bindings/jswrapper
  HEADERS ${shared} ${wrappers2} ${wrappers2pp} cocos2d.h
  scripting/js-bindings/event/CustomEventTypes.h scripting/js-bindings/event/EventDispatcher.h
  scripting/js-bindings/jswrapper/config.hpp
  scripting/js-bindings/manual/jsb_classtype.hpp scripting/js-bindings/manual/jsb_conversions.hpp
  scripting/js-bindings/manual/jsb_global.h scripting/js-bindings/manual/jsb_helper.hpp
  scripting/js-bindings/manual/jsb_module_register.hpp
  base/CCData.h base/CCLog.h base/CCMap.h base/CCRef.h base/CCRefPtr.h base/CCScheduler.h base/CCThreadPool.h
  base/CCValue.h base/CCVector.h base/ccConfig.h base/ccMacros.h base/ccTypes.h base/ccUTF8.h
  math/CCGeometry.h math/CCMath.h
  platform/CCApplication.h platform/CCFileUtils.h platform/CCPlatformConfig.h platform/CCPlatformDefine.h
  platform/CCPlatformMacros.h platform/CCStdC.h platform/android/CCFileUtils-android.h
  platform/android/CCFileUtilsAndroid.h platform/apple/CCFileUtils-apple.h support/zip_support/ZipUtils.h)

list(TRANSFORM wrappers PREPEND bindings/jswrapper/ OUTPUT_VARIABLE wrappers3)
set(containers array deque list map queue set string unordered_map unordered_set vector)
list(TRANSFORM containers REPLACE ".+" "base/std/container/\\0.h")
jsb_cocos_target(3 FOLDERS bindings/jswrapper platform HEADERS ${shared} ${wrappers3} ${containers} cocos.h cocos-version.h
  bindings/event/CustomEventTypes.h bindings/event/EventDispatcher.h
  bindings/jswrapper/Define.h bindings/jswrapper/PrivateObject.h bindings/jswrapper/config.h
  bindings/manual/jsb_classtype.h bindings/manual/jsb_conversions.h bindings/manual/jsb_conversions_spec.h
  bindings/manual/jsb_global.h bindings/manual/jsb_global_init.h bindings/manual/jsb_helper.h
  bindings/manual/jsb_module_register.h bindings/sebind/sebind.h bindings/sebind/intl/common.h
  plugins/Plugins.h plugins/bus/BusTypes.h plugins/bus/EventBus.h
  application/ApplicationManager.h application/BaseApplication.h engine/BaseEngine.h engine/Engine.h engine/EngineEvents.h
  base/Assertf.h base/Config.h base/Data.h base/Log.h base/Macros.h base/Ptr.h base/Ref.h base/RefCounted.h base/RefMap.h
  base/RefVector.h base/Scheduler.h base/StringUtil.h base/ThreadPool.h base/TypeDef.h base/UTF8.h base/Value.h
  base/memory/Memory.h base/std/any.h base/std/optional.h base/std/variant.h
  math/Color.h math/Geometry.h math/Math.h
  platform/Application.h platform/FileUtils.h platform/StdC.h platform/android/FileUtils-android.h
  platform/apple/FileUtils-apple.h)
