#include <jsb/Plugin.h>

#include "DecryptingFileUtils.h"
#include "jsb_wallet.h"

static bool registerWallets(se::Object* global) {
  return registerWalletWithMacros(global) && registerWalletWithSebind(global);
}

JSB_PLUGIN(registerWallets)
JSB_PLUGIN_FILE_UTILS(DecryptingFileUtils)
