#include "bindings/jsb_creator2.h"

void jsb_register_creator2(jsb::EmbeddedModules& modules, se::Object* global, bool hasOwnBuiltin) {
  modules.expose(global, {"__gl", "__ccgl", "WebGLRenderingContext"}, "creator/v2/gl.js");
  modules.expose(global, "gfx", "creator/v2/gfx.js");
  modules.expose(global, "renderer", "creator/v2/renderer.js");
  modules.expose(global, "middleware", "creator/v2/middleware.js");
  modules.expose(global, "spine", "creator/skeletons/spine.js");
  modules.expose(global, "dragonBones", "creator/skeletons/dragon-bones.js");
  if (hasOwnBuiltin) modules.expose(global, {"cc", "__jsc__"}, "creator/v2/legacy.js");
}
