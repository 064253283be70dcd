#include "Wallet.h"
#include "jsb_wallet.h"

static se::Class* walletClass = nullptr;

static bool js_Wallet_finalize(se::State& s) {
  delete static_cast<Wallet*>(s.nativeThisObject());
  return true;
}
SE_BIND_FINALIZE_FUNC(js_Wallet_finalize)

static bool js_Wallet_constructor(se::State& s) {
  int32_t coins = 0;
  SE_PRECONDITION2(s.args().size() == 1 && seval_to_int32(s.args()[0], &coins), false, "MacroWallet takes a number");
  s.thisObject()->setPrivateData(new Wallet(coins));
  return true;
}
SE_BIND_CTOR(js_Wallet_constructor, walletClass, js_Wallet_finalize)

static bool js_Wallet_spend(se::State& s) {
  auto* wallet = static_cast<Wallet*>(s.nativeThisObject());
  int32_t price = 0;
  SE_PRECONDITION2(wallet != nullptr, false, "spend: this is no wallet");
  SE_PRECONDITION2(s.args().size() == 1 && seval_to_int32(s.args()[0], &price), false, "spend takes a number");
  return boolean_to_seval(wallet->spend(price), &s.rval());
}
SE_BIND_FUNC(js_Wallet_spend)

static bool js_Wallet_coins(se::State& s) {
  auto* wallet = static_cast<Wallet*>(s.nativeThisObject());
  SE_PRECONDITION2(wallet != nullptr, false, "coins: this is no wallet");
  return int32_to_seval(wallet->coins(), &s.rval());
}
SE_BIND_PROP_GET(js_Wallet_coins)

bool registerWalletWithMacros(se::Object* /*global*/) {
  walletClass = se::Class::create("MacroWallet", __jsbObj, nullptr, _SE(js_Wallet_constructor));
  walletClass->defineFunction("spend", _SE(js_Wallet_spend));
  walletClass->defineProperty("coins", _SE(js_Wallet_coins), nullptr);
  walletClass->defineFinalizeFunction(_SE(js_Wallet_finalize));
  return walletClass->install();
}
