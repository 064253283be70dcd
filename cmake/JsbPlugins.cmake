# jsb_add_plugin(NAME SOURCE...)
# Builds NAME.so, for `--plugin`. Link jsb::cocos2 or jsb::cocos3 to it if its sources were written for Cocos.
function(jsb_add_plugin name)
  add_library(${name} MODULE ${ARGN})
  set_target_properties(${name} PROPERTIES PREFIX "" SUFFIX .so JSB_IS_PLUGIN ON)
  set_property(TARGET ${name} APPEND PROPERTY LINK_LIBRARIES jsb::headers)
endfunction()
