#pragma once

#include "host/AndroidApp.h"
#include "host/Verdict.h"

namespace jsb {

/// Tells the verdict what would keep Android from installing the app or from loading its engine, and logs the warnings.
void checkAndroidApp(const AndroidApp& app, Verdict& verdict);

}  // namespace jsb
