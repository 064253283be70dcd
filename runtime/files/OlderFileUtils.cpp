// FileUtils: how a call passes through the signatures that other versions of Cocos gave it, to its one definition.
#include <jsb/FileUtils.h>

#include <algorithm>
#include <utility>

#include "runtime/base/Text.h"
#include "runtime/files/Path.h"

namespace jsb {
namespace {

OlderFileLookups& withoutConst(const OlderFileLookups* files) { return const_cast<OlderFileLookups&>(*files); }

}  // namespace

std::string OlderFileLookups::fullPathForFilename(const std::string& name) const {
  return withoutConst(this).fullPathForFilename(name);
}

std::string OlderFileLookups::fullPathForFilename(const std::string& name) {
  return FileLookups::fullPathForFilename(name);
}

std::string FileLookups::fullPathForFilename(const std::string& name) const {
  return static_cast<const FileUtils*>(this)->lookUp(name);
}

bool OlderFileLookups::isDirectoryExist(const std::string& name) const {
  return withoutConst(this).isDirectoryExist(name);
}

bool OlderFileLookups::isDirectoryExist(const std::string& name) { return FileLookups::isDirectoryExist(name); }

std::string OlderFileLookups::getPathForFilename(const std::string& name, const std::string& resolution,
                                                 const std::string& searchPath) const {
  return withoutConst(this).getPathForFilename(name, resolution, searchPath);
}

std::string OlderFileLookups::getPathForFilename(const std::string& name, const std::string& resolution,
                                                 const std::string& searchPath) {
  return FileLookups::getPathForFilename(name, resolution, searchPath);
}

std::string FileLookups::getPathForFilename(const std::string& name, const std::string& resolution,
                                            const std::string& searchPath) const {
  const std::string resolved = concat(paths::folderOf(name), resolution, paths::baseNameOf(name));
  return static_cast<const FileUtils*>(this)->getPathForFilename(resolved, searchPath);
}

std::string OlderFileLookups::getFullPathForDirectoryAndFilename(const std::string& directory,
                                                                 const std::string& name) const {
  return withoutConst(this).getFullPathForDirectoryAndFilename(directory, name);
}

std::string OlderFileLookups::getFullPathForDirectoryAndFilename(const std::string& directory,
                                                                 const std::string& name) {
  return FileLookups::getFullPathForDirectoryAndFilename(directory, name);
}

std::string FileLookups::getFullPathForDirectoryAndFilename(const std::string& directory,
                                                            const std::string& name) const {
  return static_cast<const FileUtils*>(this)->getFullPathForFilenameWithinDirectory(directory, name);
}

const FileUtils::Paths& FileUtils::lend(Lent which, Paths now) const {
  const std::lock_guard lock(_lentMutex);
  Paths& lent = _lent[{std::this_thread::get_id(), which}];
  if (lent != now) lent = std::move(now);
  return lent;
}

unsigned char* detail::moveToArray(unsigned char* bytes, const ssize_t& count, unsigned long* size) {
  Data owner;
  owner.fastSet(bytes, count);
  if (size != nullptr) *size = owner.view().size();
  if (bytes == nullptr) return nullptr;
  auto* array = new unsigned char[owner.view().size()];
  std::ranges::copy(owner.view(), array);
  return array;
}

}  // namespace jsb
