#pragma once

#include <jsb/EventLoop.h>
#include <jsb/FileUtils.h>

#include "bindings/DeviceProfile.h"
#include "bindings/EmbeddedModules.h"

namespace jsb {

/// What the device must know of the run, beyond its profile.
struct DeviceBoot {
  /// How many VMs ran before this one.
  int boot = 0;
  /// Only a package with its own builtin gets the `cc` that Creator 2.0.0 expects of the host.
  bool ownBuiltin = true;
  /// Whether any host is allowed.
  bool online = false;
};

}  // namespace jsb

/// Installs the headless device of js/device. Each name loads its module when it is first read.
/// Call it after jsb_register_file_utils. The profile and the files must outlive the VM.
void jsb_register_device(jsb::EmbeddedModules& modules, se::Object* global, const jsb::DeviceProfile& profile,
                         jsb::FileUtils& files, const jsb::EventLoop& loop, jsb::DeviceBoot boot);
