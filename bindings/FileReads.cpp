#include "bindings/FileReads.h"

#include <jsb/sebind/FileTypes.h>

#include "runtime/base/Attempt.h"
#include "runtime/base/Text.h"

namespace jsb {
namespace {

using ReadCallback = std::function<void(se::Value message, se::Value value)>;

constexpr const char* kReadFailed = "readFile failed!";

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

/// `decode` turns the bytes into the script's value. If it throws, the receiver gets `undecodable`.
se::Value readInto(HostLink& link, FileUtils& files, const ReadReceiver& receiver,
                   const std::function<se::Value(Data&&)>& decode, const char* undecodable) {
  if (receiver.path().empty()) {
    receiver.fail("Path is empty");
    return receiver.promise();
  }
  files.getContentsAsync(receiver.path(), [&link, receiver, decode, undecodable](FileStatus status, Data data) {
    const se::AutoHandleScope scope;
    if (status != FileStatus::OK || data.view().empty()) link.onLoadFailure({LoadFailure::Kind::File, receiver.path()});
    if (status != FileStatus::OK) return receiver.fail(kReadFailed);
    if (const auto failure = failureOf<std::runtime_error>([&] { receiver.succeed(decode(std::move(data))); })) {
      logWarning(concat("cannot read ", receiver.path(), ": ", *failure));
      link.onLoadFailure({LoadFailure::Kind::File, receiver.path(), concat(receiver.path(), ": ", *failure)});
      receiver.fail(undecodable);
    }
  });
  return receiver.promise();
}

}  // namespace

void bindFileReads(sebind::class_<FileUtils>& binding, se::ScriptEngine& engine, HostLink& link) {
  const auto reading = [&link](auto decode, const char* undecodable = kReadFailed) {
    return [=, &link](FileUtils& files, const std::string& path, std::optional<ReadCallback> callback) {
      return readInto(link, files, {path, std::move(callback)}, decode, undecodable);
    };
  };
  const auto parse = [&engine](Data&& data) { return engine.parseJson(data.view()); };
  binding.function("readTextFile", reading([](Data&& data) { return se::Value(data.view()); }))
      .function("readDataFile", reading(sebind::Converter<Data>::toArrayBuffer))
      .function("readJsonFile", reading(parse, "Parse json failed!"));
}

}  // namespace jsb
