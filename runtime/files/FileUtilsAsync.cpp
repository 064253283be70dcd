// FileUtils: the asynchronous forms. Each runs the plain call on the task queue.
#include <jsb/TaskQueue.h>

#include "runtime/files/FileError.h"
#include "runtime/files/FileUtilsState.h"

namespace jsb {

template <class Result, class Work>
void FileUtils::State::runAsync(Work work, Callback<Result> done) {
  auto result = std::make_shared<Result>();
  auto job = [this, result, work = std::move(work)] {
    *result = orElse(Result(), std::cref(work));
    const std::lock_guard lock(_asyncMutex);
    --_asyncRunning;
    _asyncFinished.notify_all();
  };
  auto completion = [result, done = std::move(done)] {
    if (done) done(std::move(*result));
  };
  std::unique_lock lock(_asyncMutex);
  ++_asyncRunning;
  const std::shared_ptr<TaskQueue> queue = _tasks;
  lock.unlock();
  if (queue) return queue->submit(std::move(job), std::move(completion));
  job();
  completion();
}

template <class Result, class Read>
void FileUtils::State::readAsync(std::string path, Read read, Callback<Result> done) {
  runAsync([path = std::move(path), read] { return path.empty() ? Result() : read(path); }, std::move(done));
}

void FileUtils::State::waitForAsyncWork() {
  std::unique_lock lock(_asyncMutex);
  _asyncFinished.wait(lock, [this] { return _asyncRunning == 0; });
}

void FileUtils::State::setTaskQueue(std::shared_ptr<TaskQueue> queue) {
  const std::lock_guard lock(_asyncMutex);
  _tasks.swap(queue);  // The earlier queue goes after the lock, which its work needs.
}

void FileUtils::setTaskQueue(std::shared_ptr<TaskQueue> queue) { _state->setTaskQueue(std::move(queue)); }

void FileUtils::waitForAsyncWork() const { _state->waitForAsyncWork(); }

void FileUtils::getContentsAsync(const std::string& name, std::function<void(Status, Data)> done) {
  struct Contents {
    Status status = Status::NotExists;
    Data data;
  };
  const auto read = [this](const std::string& path) {
    Contents contents;
    contents.status = getContents(path, &contents.data);
    return contents;
  };
  _state->readAsync<Contents>(fullPathOrWarn(name), read, [done = std::move(done)](Contents contents) {
    if (done) done(contents.status, std::move(contents.data));
  });
}

void FileUtils::getStringFromFile(const std::string& name, Callback<std::string> done) {
  _state->readAsync(
      fullPathOrWarn(name), [this](const auto& path) { return getStringFromFile(path); }, std::move(done));
}

void FileUtils::getDataFromFile(const std::string& name, Callback<Data> done) {
  _state->readAsync(
      fullPathOrWarn(name), [this](const auto& path) { return getDataFromFile(path); }, std::move(done));
}

void FileUtils::getValueMapFromFile(const std::string& name, Callback<ValueMap> done) {
  _state->readAsync(
      fullPathOrWarn(name), [this](const auto& path) { return getValueMapFromFile(path); }, std::move(done));
}

void FileUtils::getValueVectorFromFile(const std::string& name, Callback<ValueVector> done) {
  _state->readAsync(
      fullPathOrWarn(name), [this](const auto& path) { return getValueVectorFromFile(path); }, std::move(done));
}

void FileUtils::getFileSize(const std::string& name, Callback<long> done) {
  std::string found = fullPathForFilename(name);
  if (found.empty()) found = fullPathForDirectory(name);
  _state->readAsync(
      found, [this](const auto& path) { return getFileSize(path); }, std::move(done));
}

void FileUtils::isFileExist(const std::string& name, Callback<bool> done) const {
  _state->readAsync(
      fullPathForFilename(name), [this](const auto& path) { return isFileExist(path); }, std::move(done));
}

/// A full path is not checked yet, so that it can be one that earlier work is about to create.
std::string FileUtils::folderForAsync(const std::string& name) const {
  return isAbsolutePath(name) ? name : fullPathForDirectory(name);
}

void FileUtils::isDirectoryExist(const std::string& name, Callback<bool> done) const {
  _state->readAsync(
      folderForAsync(name), [this](const auto& path) { return isDirectoryExist(path); }, std::move(done));
}

void FileUtils::listFilesAsync(const std::string& folder, Callback<Paths> done) const {
  _state->readAsync(
      folderForAsync(folder), [this](const auto& path) { return listFiles(path); }, std::move(done));
}

void FileUtils::listFilesRecursivelyAsync(const std::string& folder, Callback<Paths> done) const {
  const auto list = [this](const std::string& path) {
    Paths found;
    listFilesRecursively(path, &found);
    return found;
  };
  _state->readAsync(folderForAsync(folder), list, std::move(done));
}

void FileUtils::writeDataToFile(Data data, const std::string& path, Callback<bool> done) {
  _state->runAsync([this, data = std::move(data), path] { return writeDataToFile(data, path); }, std::move(done));
}

void FileUtils::writeStringToFile(std::string text, const std::string& path, Callback<bool> done) {
  _state->runAsync([this, text = std::move(text), path] { return writeStringToFile(text, path); }, std::move(done));
}

void FileUtils::writeValueMapToFile(ValueMap map, const std::string& path, Callback<bool> done) {
  _state->runAsync([this, map = std::move(map), path] { return writeValueMapToFile(map, path); }, std::move(done));
}

void FileUtils::writeValueVectorToFile(ValueVector vector, const std::string& path, Callback<bool> done) {
  _state->runAsync([this, vector = std::move(vector), path] { return writeValueVectorToFile(vector, path); },
                   std::move(done));
}

void FileUtils::createDirectory(const std::string& path, Callback<bool> done) {
  _state->runAsync([this, path] { return createDirectory(path); }, std::move(done));
}

void FileUtils::removeDirectory(const std::string& path, Callback<bool> done) {
  _state->runAsync([this, path] { return removeDirectory(path); }, std::move(done));
}

void FileUtils::removeFile(const std::string& path, Callback<bool> done) {
  _state->runAsync([this, path] { return removeFile(path); }, std::move(done));
}

void FileUtils::renameFile(const std::string& from, const std::string& to, Callback<bool> done) {
  _state->runAsync([this, from, to] { return renameFile(from, to); }, std::move(done));
}

void FileUtils::renameFile(const std::string& folder, const std::string& from, const std::string& to,
                           Callback<bool> done) {
  _state->runAsync([this, folder, from, to] { return renameFile(folder, from, to); }, std::move(done));
}

}  // namespace jsb
