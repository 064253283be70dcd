// FileUtils: reading files and property lists.
#include <jsb/ZipFile.h>

#include <new>

#include "runtime/files/FileError.h"
#include "runtime/files/FileUtilsState.h"
#include "runtime/plist/Plist.h"

namespace jsb {
namespace {

/// Null, with the reason logged, unless the bytes are a property list whose root has the wanted type.
Value parsePlist(std::string_view bytes, std::string_view name, Value::Type wanted) {
  try {
    Value root = plist::read(bytes);
    if (root.getType() == wanted) return root;
    logWarning(describeFailure(
        "read", name, wanted == Value::Type::MAP ? "its root is not a dictionary" : "its root is not an array"));
  } catch (const std::exception& failure) {
    logError(describeFailure("read", name, causeOf(failure)));
  }
  return {};
}

ValueMap mapOrEmpty(Value value) { return value.isNull() ? ValueMap() : std::move(value.asValueMap()); }

}  // namespace

FileUtils::Status FileUtils::getContents(const std::string& name, ResizableBuffer* buffer) const {
  const std::string path = fullPathOrWarn(name);
  if (path.empty()) return Status::NotExists;
  try {
    if (_state->settings()->files.read(path, *buffer)) return Status::OK;
    reportMissing(path);
    return Status::OpenFailed;
  } catch (const std::bad_alloc& failure) {
    buffer->resize(0);
    logError(describeFailure("read", path, causeOf(failure)));
    return Status::TooLarge;
  } catch (const Error& failure) {
    return reportFailure(failure);
  }
}

std::string FileUtils::getStringFromFile(const std::string& name) const {
  std::string text;
  if (getContents(name, &text) != Status::OK) text.clear();
  return text;
}

Data FileUtils::getDataFromFile(const std::string& name) const {
  Data data;
  if (getContents(name, &data) != Status::OK) data.clear();
  return data;
}

unsigned char* FileUtils::getFileData(const std::string& name, const char* /*mode*/, ssize_t* size) {
  return getDataFromFile(name).takeBuffer(size);
}

unsigned char* FileUtils::getFileDataFromZip(const std::string& zipPath, const std::string& entry,
                                             ssize_t* size) const {
  if (size != nullptr) *size = 0;
  if (paths::isInPackage(zipPath)) {
    const Data bytes = unconst().getDataFromFile(zipPath);
    const std::unique_ptr<ZipFile> zip(bytes.isNull() ? nullptr
                                                      : ZipFile::createWithBuffer(bytes.getBytes(), bytes.getSize()));
    return zip ? zip->getFileData(entry, size) : nullptr;
  }
  return orElse<unsigned char*>(nullptr, [&] {
    _state->settings()->files.checkReadable(zipPath);
    return ZipFile(zipPath).getFileData(entry, size);
  });
}

Value FileUtils::readPlist(const std::string& name, Value::Type wanted) const {
  Data bytes;
  return getContents(name, &bytes) == Status::OK ? parsePlist(bytes.view(), name, wanted) : Value();
}

ValueMap FileUtils::getValueMapFromFile(const std::string& name) const {
  return mapOrEmpty(readPlist(name, Value::Type::MAP));
}

ValueMap FileUtils::getValueMapFromData(const char* bytes, int size) const {
  const std::string_view text(bytes, bytes != nullptr && size > 0 ? size : 0);
  return mapOrEmpty(parsePlist(text, "the property list in memory", Value::Type::MAP));
}

ValueVector FileUtils::getValueVectorFromFile(const std::string& name) const {
  Value root = readPlist(name, Value::Type::VECTOR);
  return root.isNull() ? ValueVector() : std::move(root.asValueVector());
}

}  // namespace jsb
