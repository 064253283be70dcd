#include "app/rehearse/UpdatedAssets.h"

#include <set>

#include "app/check/AssetCheck.h"

namespace jsb {
namespace {

std::vector<Problem> findingsNow(Application& application, Verdict& verdict) {
  AssetCheck(application, verdict).run(application.phone().options.hasServers());
  return verdict.takeProblems();
}

/// A finding has the asset's file in parentheses, and each build may pack an asset into another file.
std::string withoutFile(std::string message) {
  const std::size_t open = message.find(" (");
  const std::size_t close = message.find(')', open);
  return close == message.npos ? message : message.erase(open, close - open);
}

}  // namespace

void judgeUpdatedAssets(const InstalledUpdate& update, Application& application, Verdict& verdict) {
  if (!application.isCreatorBuild() || !AssetCheck(application, verdict).isPossible()) return;
  const std::vector<Problem> findings = findingsNow(application, verdict);
  std::set<std::string> known;
  if (!findings.empty() && !application.engine().isTerminated()) {
    application.files().removeDirectory(update.to->root);
    for (const Problem& old : findingsNow(application, verdict)) known.insert(withoutFile(old.message));
  }
  for (Problem finding : findings) {
    if (known.contains(withoutFile(finding.message))) continue;
    finding.message.insert(0, "after the update, ");
    verdict.add(std::move(finding));
  }
}

}  // namespace jsb
