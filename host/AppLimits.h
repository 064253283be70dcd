#pragma once

namespace jsb {

class Application;

/// Holds an Android phone's network and its bridge to Java to what the game's APK allows.
void applyAppLimits(Application& application);

}  // namespace jsb
