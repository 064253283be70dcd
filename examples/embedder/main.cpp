#include <jsb/Command.h>

#include "DecryptingFileUtils.h"
#include "jsb_wallet.h"

int main(int argc, char** argv) {
  return jsb::runCommand(argc, argv,
                         {.modules = {registerWalletWithMacros, registerWalletWithSebind},
                          .makeFileUtils = [] { return jsb::FileUtils::create<DecryptingFileUtils>(); }});
}
