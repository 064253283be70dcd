#include "runtime/files/lookup/SplitApks.h"

#include <fnmatch.h>
#include <jsb/Error.h>
#include <strings.h>

#include <algorithm>

#include "runtime/base/Text.h"
#include "runtime/files/Limits.h"

namespace jsb {
namespace {

using ArchiveEntries = std::vector<const Archive::Entry*>;

/// The pattern ends in a plain suffix. That is compared first, since fnmatch is too slow for every entry of an APK.
ArchiveEntries entriesLike(const Archive& archive, const std::string& pattern) {
  const std::string suffix = pattern.substr(pattern.rfind('.'));
  ArchiveEntries found;
  for (const Archive::Entry& entry : archive.entries()) {
    if (entry.isDirectory || entry.name.size() < suffix.size()) continue;
    if (::strncasecmp(&entry.name[entry.name.size() - suffix.size()], suffix.c_str(), suffix.size()) == 0 &&
        ::fnmatch(pattern.c_str(), std::string(entry.name).c_str(), FNM_EXTMATCH | FNM_CASEFOLD) == 0)
      found.push_back(&entry);
  }
  std::ranges::sort(found, {}, &Archive::Entry::name);
  return found;
}

/// bundletool numbers the same splits again for other versions of Android, and adds whole APKs for the oldest.
ArchiveEntries chooseApks(const Archive& set) {
  ArchiveEntries chosen = entriesLike(set, "@(splits|asset-slices)/!(*_[2-9]).apk");
  if (chosen.empty()) chosen = entriesLike(set, "!(*/*).apk");
  if (!chosen.empty()) return chosen;
  chosen = entriesLike(set, "standalones/*.apk");
  chosen.resize(std::min<std::size_t>(chosen.size(), 1));
  return chosen;
}

}  // namespace

SplitApks::SplitApks(const Archive& set) {
  const ArchiveEntries chosen = chooseApks(set);
  if (chosen.empty()) return;
  std::uint64_t inMemory = 0;
  const auto open = [&](const Archive::Entry* entry) {
    if (!set.placeIfStored(*entry)) inMemory += set.size(*entry);
    if (inMemory > kMaxInnerArchiveBytes || apks.size() + obbs.size() == kMaxInnerArchives) {
      throw Error(concat(set.name(), " is over the limit of ", kMaxInnerArchives, " APKs, or of ",
                         describeSize(kMaxInnerArchiveBytes), " in compressed ones"));
    }
    return std::make_unique<const Archive>(set.openAsSource(*entry));
  };
  for (const Archive::Entry* entry : chosen) {
    std::unique_ptr<const Archive> apk = open(entry);
    const Archive::Entry* manifest =
        entry->name.starts_with("asset-slices/") ? apk->find("AndroidManifest.xml") : nullptr;
    if (manifest == nullptr || isInstalledWithApp(apk->read(*manifest))) apks.push_back(std::move(apk));
  }
  for (const Archive::Entry* entry : entriesLike(set, "*.obb")) obbs.push_back(open(entry));
}

bool isInstalledWithApp(std::string manifest) {
  std::erase(manifest, '\0');  // An APK's may be in UTF-16.
  const auto mentions = [&manifest](const char* word) { return manifest.find(word) != std::string::npos; };
  return mentions("install-time") || !(mentions("on-demand") || mentions("fast-follow"));
}

}  // namespace jsb
