#pragma once

#include <jsb/SeApi.h>

/// `jsb.MacroWallet`, in Creator 2's style.
bool registerWalletWithMacros(se::Object* global);

/// `jsb.Wallet`: the same class, with sebind.
bool registerWalletWithSebind(se::Object* global);
