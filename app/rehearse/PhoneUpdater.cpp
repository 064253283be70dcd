#include "app/rehearse/PhoneUpdater.h"

#include <filesystem>

#include "runtime/base/File.h"
#include "runtime/base/Text.h"
#include "runtime/files/archive/ZipDirectory.h"

namespace jsb {
namespace {

/// The first entry of a zip that a phone would unpack wrongly, or "".
std::string faultOfZip(const std::string& path) {
  const auto source = ByteSource::openFile(path);
  const ZipDirectory zip(*source);
  for (std::uint32_t index = 0; index < zip.count(); ++index) {
    if (zip.name(index).find('\\') != std::string_view::npos) {
      return concat("a phone keeps the backslash in the name of its entry ", zip.name(index),
                    ", so the old file stays in use");
    }
    if (zip.record(index).method == ZipDirectory::Method::Other) {
      return concat("a phone cannot unpack its entry ", zip.name(index), ", which is neither stored nor deflated");
    }
  }
  return "";
}

std::string faultOfAsset(const Asset& asset, const std::filesystem::path& folder) {
  if (asset.path.find('#') != std::string::npos) return "a phone cuts its URL at the '#' in its name";
  if (asset.path.find(' ') != std::string::npos)
    return "a phone never asks for a name with a space, so the update hangs";
  return asset.compressed && exists(folder / asset.path) ? faultOfZip(folder / asset.path) : "";
}

}  // namespace

void judgeAsPhoneWould(const InstalledUpdate& update, const std::string& folder, Verdict& verdict) {
  const auto report = [&](std::string_view file, std::string_view fault) {
    verdict.add({Problem::Kind::BadUpdate, concat(file, ": ", fault)});
  };
  for (const char* name : {"project.manifest", "version.manifest"}) {
    const std::filesystem::path path = std::filesystem::path(folder) / name;
    if (exists(path) && readFile(path).starts_with(kByteOrderMark)) {
      report(path.native(), "it begins with a byte-order mark, so a phone cannot parse it");
    }
  }
  const ManifestDiff diff = diffManifests(*update.from, *update.to);
  for (const auto* names : {&diff.added, &diff.changed}) {
    for (const std::string& name : *names) {
      const Asset& asset = update.to->assets.at(name);
      if (const std::string fault = faultOfAsset(asset, folder); !fault.empty()) report(asset.path, fault);
    }
  }
}

}  // namespace jsb
