#include "bindings/Parts.h"

void jsb::registerCreator(EmbeddedModules& modules, se::Object* global, const Install& install) {
  const bool isCreator2 = install.nativeSide == NativeSide::Creator2;
  if (isCreator2) {
    modules.expose(global, {"__gl", "__ccgl", "WebGLRenderingContext"}, "creator/v2/gl.js");
    modules.expose(global, "gfx", "creator/v2/gfx.js");
    modules.expose(global, "renderer", "creator/v2/renderer.js");
    modules.expose(global, "middleware", "creator/v2/middleware.js");
  }
  modules.expose(global, "spine", "creator/skeletons/spine.js");
  modules.expose(global, "dragonBones", "creator/skeletons/dragon-bones.js");
  // Only a package with its own builtin gets the engine's global, which Creator 2.0.0 expects the host to begin.
  if (isCreator2 && install.hasOwnBuiltin) modules.expose(global, {"cc", "__jsc__"}, "creator/v2/legacy.js");
  if (install.nativeSide == NativeSide::Creator3Mirrors) modules.call("creator/v3/index.js", "installMirrors");
  if (install.nativeSide == NativeSide::Creator3Nodes) modules.call("creator/v3/index.js", "installNodes");
}
