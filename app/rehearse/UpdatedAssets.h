#pragma once

#include "app/rehearse/InstalledUpdate.h"
#include "host/Verdict.h"

namespace jsb {

/// Checks the assets of the updated install, and keeps the findings that the package alone does not have. It may take
/// the update out of the install, so it comes last. The verdict must have no problem yet.
void judgeUpdatedAssets(const InstalledUpdate& update, Application& application, Verdict& verdict);

}  // namespace jsb
