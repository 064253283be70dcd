#include "runtime/files/SharedFileUtils.h"

#include <jsb/Log.h>

#include <mutex>

namespace jsb {
namespace {

struct SharedInstance {
  std::mutex mutex;
  std::shared_ptr<FileUtils> instance;
};

/// Never destroyed, since other threads may still be using it at exit.
SharedInstance& sharedInstance() {
  static auto* const shared = new SharedInstance;
  return *shared;
}

}  // namespace

std::shared_ptr<FileUtils> holdSharedFileUtils() {
  SharedInstance& shared = sharedInstance();
  const std::lock_guard lock(shared.mutex);
  if (!shared.instance) shared.instance = FileUtils::create();
  return shared.instance;
}

void shareFileUtils(std::shared_ptr<FileUtils> files) {
  SharedInstance& shared = sharedInstance();
  // The earlier one goes after the lock does: its destructor, or its work, may ask for the instance.
  const std::lock_guard lock(shared.mutex);
  shared.instance.swap(files);
}

FileUtils* FileUtils::getInstance() { return holdSharedFileUtils().get(); }

void FileUtils::setDelegate(FileUtils* delegate) {
  SharedInstance& shared = sharedInstance();
  std::unique_lock lock(shared.mutex);
  if (shared.instance.get() == delegate) return;
  const auto earlier = std::exchange(shared.instance, std::shared_ptr<FileUtils>(delegate));
  lock.unlock();
  if (earlier.use_count() <= 1) return;
  logError(
      "FileUtils was replaced or destroyed after the script engine started, so scripts keep the earlier one. Do it "
      "before start(); under the jsb command, use Extensions::makeFileUtils or JSB_PLUGIN_FILE_UTILS");
}

}  // namespace jsb
