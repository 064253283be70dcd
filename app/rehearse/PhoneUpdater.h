#pragma once

#include "app/rehearse/InstalledUpdate.h"
#include "host/Verdict.h"

namespace jsb {

/// jsb's updater takes some updates that a phone's cannot. Each such thing is a problem.
/// `folder` holds the update as it is to be published.
void judgeAsPhoneWould(const InstalledUpdate& update, const std::string& folder, Verdict& verdict);

}  // namespace jsb
