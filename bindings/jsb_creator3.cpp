#include "bindings/jsb_creator3.h"

void jsb_register_creator3(jsb::EmbeddedModules& modules, se::Object* global, jsb::NativeSide side) {
  modules.expose(global, "spine", "creator/skeletons/spine.js");
  modules.expose(global, "dragonBones", "creator/skeletons/dragon-bones.js");
  const char* install = side == jsb::NativeSide::Creator3Nodes ? "installNodes" : "installMirrors";
  modules.call("creator/v3/index.js", install);
}
