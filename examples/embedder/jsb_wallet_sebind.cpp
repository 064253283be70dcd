#include "Wallet.h"
#include "jsb_wallet.h"

bool registerWalletWithSebind(se::Object* /*global*/) {
  return sebind::class_<Wallet>("Wallet")
      .constructor<int>()
      .function("spend", &Wallet::spend)
      .property("coins", &Wallet::coins, nullptr)
      .install(__jsbObj);
}
