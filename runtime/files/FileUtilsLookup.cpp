// FileUtils: finding and listing.
#include <algorithm>
#include <typeinfo>

#include "runtime/base/Text.h"
#include "runtime/files/FileError.h"
#include "runtime/files/FileUtilsState.h"

namespace jsb {
namespace {

bool isOfKind(const FileSystem& files, std::string_view path, FileKind kind) {
  return orElse(FileKind::Missing, [&] { return files.kind(path); }) == kind;
}

LookupCandidate examine(const FileSystem& files, const std::string& path) {
  LookupCandidate candidate;
  candidate.path = path;
  try {
    candidate.holders = files.holdersOf(path);
    if (candidate.holders.empty()) candidate.nearMiss = files.findIgnoringCase(path);
  } catch (const Error& failure) {
    // Any other failure, such as a folder that cannot be listed, is for the lookup itself to log.
    candidate.refused = dynamic_cast<const Refusal*>(&failure) != nullptr;
  }
  return candidate;
}

std::string pathOfEntry(const std::string& folder, const DirectoryEntry& entry) {
  return concat(folder, entry.name, entry.kind == FileKind::Directory ? "/" : "");
}

void appendTree(const FileSystem& files, const std::string& folder, FileUtils::Paths& found) {
  for (const DirectoryEntry& entry : orElse(std::vector<DirectoryEntry>(), [&] { return files.list(folder); })) {
    if (entry.name.starts_with('.')) continue;
    const std::string path = pathOfEntry(folder, entry);
    found.push_back(path);
    if (entry.kind == FileKind::Directory && !entry.isLink) appendTree(files, path, found);
  }
}

}  // namespace

std::string FileUtils::lookUp(const std::string& name) const {
  if (name.empty()) return "";
  if (isAbsolutePath(name)) return normalizePath(name);
  std::string path = _state->cache->find(name, [&] { return search(name); });
  if (path.empty() && isPopupNotify()) reportMissing(name);
  return path;
}

/// For a read, which reports a miss whatever isPopupNotify says.
std::string FileUtils::fullPathOrWarn(const std::string& name) const {
  std::string path = fullPathForFilename(name);
  if (path.empty() && (name.empty() || !isPopupNotify())) reportMissing(name);
  return path;
}

std::string FileUtils::search(const std::string& name) const {
  const auto settings = _state->settings();
  const SearchRules& rules = settings->rules;
  // With no subclass and nothing to normalise, the hooks' answers are known and need none of their strings.
  if (const std::string& alias = rules.aliasOf(name);
      typeid(*this) == typeid(FileUtils) && rules.givesPlainCandidates(alias)) {
    const FileSystem& files = settings->files;
    return rules.firstCandidate(
        alias, [&](NameMark mark) { return files.packageMayHave(mark); },
        [&](const std::string& path) {
          return orElse(false, [&] { return files.kindOfPlain(path) == FileKind::File; });
        });
  }
  const std::string aliased = getNewFilename(name);
  for (const std::string& searchPath : rules.searchPaths()) {
    for (const std::string& resolution : rules.resolutions()) {
      if (std::string path = getPathForFilename(aliased, resolution, searchPath); !path.empty()) return path;
    }
  }
  return "";
}

std::string FileUtils::getNewFilename(const std::string& name) const { return _state->settings()->rules.aliasOf(name); }

std::string FileUtils::getPathForFilename(const std::string& name, const std::string& searchPath) const {
  return getFullPathForDirectoryAndFilename(concat(searchPath, paths::folderOf(name)),
                                            std::string(paths::baseNameOf(name)));
}

std::string FileUtils::getFullPathForFilenameWithinDirectory(const std::string& directory,
                                                             const std::string& name) const {
  std::string path = normalizePath(paths::asFolder(directory) + name);
  return isFileExistInternal(path) ? path : "";
}

bool FileUtils::isFileExistInternal(const std::string& fullPath) const {
  return isOfKind(_state->settings()->files, fullPath, FileKind::File);
}

bool FileUtils::isDirectoryExistInternal(const std::string& fullPath) const {
  return isOfKind(_state->settings()->files, fullPath, FileKind::Directory);
}

std::string FileUtils::fullPathFromRelativeFile(const std::string& name, const std::string& other) const {
  return concat(paths::folderOf(other), getNewFilename(name));
}

std::string FileUtils::fullPathForDirectory(const std::string& name) const {
  if (name.empty()) return "";
  for (const std::string& searchPath : isAbsolutePath(name) ? Paths{""} : getSearchPaths()) {
    std::string folder = paths::asFolder(normalizePath(searchPath + name));
    if (isDirectoryExistInternal(folder)) return folder;
  }
  return "";
}

std::vector<LookupCandidate> FileUtils::explainLookup(const std::string& name) const {
  const auto settings = _state->settings();
  if (name.empty()) return {};
  if (isAbsolutePath(name)) return {examine(settings->files, normalizePath(name))};
  std::vector<LookupCandidate> candidates;
  const auto skipNone = [](NameMark) { return true; };
  settings->rules.firstCandidate(getNewFilename(name), skipNone, [&](const std::string& path) {
    candidates.push_back(examine(settings->files, normalizePath(path)));
    return false;
  });
  return candidates;
}

void FileUtils::reportMissing(const std::string& name) const {
  if (const std::string flaw = flawOfPath(name); !flaw.empty()) return logWarning(describeFailure("find", name, flaw));
  std::string cause = isAbsolutePath(name) ? "there is no such file" : "no search path has it";
  if (const std::string alias = isAbsolutePath(name) ? name : getNewFilename(name); alias != name) {
    cause = concat("no search path has its alias ", alias);
  }
  const std::vector<LookupCandidate> candidates = explainLookup(name);
  // A refusal is the real reason, and has been logged.
  if (std::any_of(candidates.begin(), candidates.end(), [](const auto& tried) { return tried.refused; })) return;
  const auto close =
      std::find_if(candidates.begin(), candidates.end(), [](const auto& tried) { return !tried.nearMiss.empty(); });
  if (close != candidates.end()) cause += concat("; ", close->nearMiss, " differs only in letter case");
  logWarning(describeFailure("find", name, cause));
}

bool FileUtils::isFileExist(const std::string& name) const {
  return isAbsolutePath(name) ? isFileExistInternal(normalizePath(name)) : !fullPathForFilename(name).empty();
}

bool FileLookups::isDirectoryExist(const std::string& name) const {
  return !static_cast<const FileUtils*>(this)->fullPathForDirectory(name).empty();
}

long FileUtils::getFileSize(const std::string& name) const {
  const std::string path = fullPathForFilename(name);
  if (path.empty()) return isDirectoryExist(name) ? -1 : 0;
  return orElse<long>(-1, [&] { return _state->settings()->files.size(path); });
}

FileUtils::Paths FileUtils::listFiles(const std::string& folder) const {
  const std::string path = fullPathForDirectory(folder);
  if (path.empty()) return {};
  return orElse(Paths(), [&] {
    Paths found{path + "./", path + "../"};
    for (const DirectoryEntry& entry : _state->settings()->files.list(path)) found.push_back(pathOfEntry(path, entry));
    return found;
  });
}

void FileUtils::listFilesRecursively(const std::string& folder, Paths* files) const {
  appendTree(_state->settings()->files, fullPathForDirectory(folder), *files);
}

bool FileUtils::isAbsolutePath(const std::string& path) const { return paths::isAbsolute(path); }

std::string FileUtils::normalizePath(const std::string& path) const { return paths::normalize(path); }

std::string FileUtils::getFileDir(const std::string& path) const { return std::string(paths::parentOf(path)); }

std::string FileUtils::getFileExtension(const std::string& path) const {
  const std::string_view name = paths::baseNameOf(path);
  return paths::toLower(name.substr(std::min(name.rfind('.'), name.size())));
}

}  // namespace jsb
