#pragma once

#include "app/rehearse/InstalledUpdate.h"
#include "host/Verdict.h"

namespace jsb {

/// jsb's updater takes some updates that a phone's cannot. Each such thing fails a Creator build, and is a warning for
/// a plain script package. `folder` holds the update as it is to be published.
void judgeAsPhoneWould(const InstalledUpdate& update, const std::string& folder, bool isCreatorBuild, Verdict& verdict);

}  // namespace jsb
