#include "bindings/FileReads.h"

#include <jsb/se/ScriptEngine.h>
#include <jsb/sebind/FileTypes.h>

#include "runtime/base/Text.h"

namespace jsb {
namespace {

/// Where one read's outcome goes: a callback, or else a promise.
class ReadReceiver {
 public:
  ReadReceiver(std::string path, std::optional<ReadCallback> callback)
      : _path(std::move(path)), _callback(std::move(callback)) {
    if (!_callback) _promise = se::Value::adopt(se::Object::createPromise());
  }

  const std::string& path() const { return _path; }
  /// Undefined when there is a callback.
  const se::Value& promise() const { return _promise; }

  void succeed(se::Value value) const {
    if (_callback) return (*_callback)(se::Value::Null, std::move(value));
    _promise.toObject()->resolve(value);
  }

  void fail(const char* message) const {
    if (_callback) return (*_callback)(se::Value(message), se::Value::Null);
    const std::string text = _path.empty() ? message : concat(message, " (", _path, ')');
    _promise.toObject()->reject(se::Value::adopt(se::Object::createError(text)));
  }

 private:
  std::string _path;
  std::optional<ReadCallback> _callback;
  se::Value _promise;
};

/// `decode` turns the bytes into the script's value, and hands that or a failure to the receiver.
se::Value readInto(FileUtils& files, const ReadReceiver& receiver, void (*decode)(Data, const ReadReceiver&)) {
  if (receiver.path().empty()) {
    receiver.fail("Path is empty");
    return receiver.promise();
  }
  files.getContentsAsync(receiver.path(), [receiver, decode](FileStatus status, Data data) {
    const se::AutoHandleScope scope;
    status == FileStatus::OK ? decode(std::move(data), receiver) : receiver.fail("readFile failed!");
  });
  return receiver.promise();
}

void decodeJsonFile(Data data, const ReadReceiver& receiver) {
  se::Value parsed;
  try {
    parsed = se::ScriptEngine::getInstance()->parseJson(data.view());
  } catch (const std::exception& cause) {
    logWarning(concat("cannot parse ", receiver.path(), ": ", cause.what()));
    return receiver.fail("Parse json failed!");
  }
  receiver.succeed(std::move(parsed));
}

}  // namespace

se::Value readTextFile(FileUtils& files, const std::string& path, std::optional<ReadCallback> callback) {
  return readInto(files, {path, std::move(callback)},
                  [](Data data, const ReadReceiver& to) { to.succeed(se::Value(data.view())); });
}

se::Value readDataFile(FileUtils& files, const std::string& path, std::optional<ReadCallback> callback) {
  return readInto(files, {path, std::move(callback)}, [](Data data, const ReadReceiver& to) {
    to.succeed(sebind::Converter<Data>::toArrayBuffer(std::move(data)));
  });
}

se::Value readJsonFile(FileUtils& files, const std::string& path, std::optional<ReadCallback> callback) {
  return readInto(files, {path, std::move(callback)}, decodeJsonFile);
}

}  // namespace jsb
