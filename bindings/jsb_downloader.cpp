#include <jsb/sebind.h>

#include "bindings/Parts.h"
#include "runtime/net/Downloader.h"

namespace jsb {
namespace {

/// jsb.Downloader: a Downloader, and the callbacks that a script has set on it.
class ScriptDownloader : public std::enable_shared_from_this<ScriptDownloader> {
 public:
  using OnSuccess = std::function<void(se::Value task)>;
  using OnProgress = std::function<void(se::Value task, std::uint64_t now, std::uint64_t soFar, std::uint64_t total)>;
  using OnError = std::function<void(se::Value task, int code, int internalCode, std::string message)>;

  ScriptDownloader(const Services& services, DownloaderHints hints)
      : _downloader(std::make_shared<Downloader>(services.files, services.network, services.loop, std::move(hints))),
        _link(services.link) {}

  void setOnSuccess(OnSuccess callback) { _onSuccess = std::move(callback); }
  void setOnProgress(OnProgress callback) { _onProgress = std::move(callback); }
  void setOnError(OnError callback) { _onError = std::move(callback); }

  /// The rest is an identifier, or headers and then an identifier. Creator 2 takes headers for the identifier.
  se::Value createTask(const std::string& url, const std::string& path, sebind::Rest rest) {
    Request request{url};
    if (!rest.empty() && rest.front().isObject() && _link.isCreatorFrom("3")) {
      const auto headers = sebind::fromValue<std::map<std::string, std::string>>(rest.front());
      request.headers.assign(headers.begin(), headers.end());
      rest.erase(rest.begin());
    }
    const Task task{rest.empty() || rest.back().isNullOrUndefined() ? "" : rest.back().toStringForce(), url, path};
    _downloader->download(std::move(request), path,
                          std::bind_front(&ScriptDownloader::report, shared_from_this(), task));
    return task.toScript();
  }

  /// A phone tells of it at once, as of an error.
  void abort(se::Object* task) {
    constexpr int kAborted = -4;
    if (task == nullptr || !_downloader->abort(task->get("storagePath").toStringForce())) return;
    if (_onError) OnError{_onError}(se::Value(task), kAborted, kAborted, "downloadFile:fail abort");
  }

 private:
  struct Task {
    std::string identifier;
    std::string url;
    std::string path;

    se::Value toScript() const {
      return sebind::object_().value("identifier", identifier).value("requestURL", url).value("storagePath", path);
    }
  };

  int internalCodeOf(const TransferError& error) const {
    constexpr int kBadStatusOnPhone = -2;
    if (error.kind() != TransferError::Kind::HttpStatus) return 0;
    return _link.isCreatorFrom("2.2") ? kBadStatusOnPhone : error.code();
  }

  /// Each callback is copied, since it may replace itself.
  void report(const Task& task, const TransferError* error, DownloadedBytes bytes) const {
    if (error != nullptr) {
      if (_onError) OnError{_onError}(task.toScript(), error->downloaderCode(), internalCodeOf(*error), error->what());
      return;
    }
    if (_onProgress) OnProgress{_onProgress}(task.toScript(), bytes.received, bytes.total, bytes.total);
    if (_onSuccess) OnSuccess{_onSuccess}(task.toScript());
  }

  std::shared_ptr<Downloader> _downloader;
  const HostLink& _link;
  OnSuccess _onSuccess;
  OnProgress _onProgress;
  OnError _onError;
};

DownloaderHints toDownloaderHints(se::Object* hints) {
  if (hints == nullptr) return {};
  const se::Value tasks = hints->get("countOfMaxProcessingTasks");
  const se::Value seconds = hints->get("timeoutInSeconds");
  const se::Value suffix = hints->get("tempFileNameSuffix");
  if (!tasks.isNumber() || !seconds.isNumber() || !suffix.isString()) {
    throw se::TypeError(
        "Downloader: argument 1 must have the numbers countOfMaxProcessingTasks and timeoutInSeconds, and the string "
        "tempFileNameSuffix");
  }
  return {tasks.toUint32(), toTimeout(seconds.toNumber() * 1000), suffix.toString()};
}

}  // namespace

se::Value bindDownloader(const Services& services) {
  sebind::class_<ScriptDownloader> downloader("Downloader");
  downloader
      .constructor([&](std::optional<se::Object*> hints) {
        return std::make_shared<ScriptDownloader>(services, toDownloaderHints(hints.value_or(nullptr)));
      })
      .function("createDownloadFileTask", &ScriptDownloader::createTask)
      .function("createDownloadTask", &ScriptDownloader::createTask)
      .function("abort", &ScriptDownloader::abort)
      .function("setOnFileTaskSuccess", &ScriptDownloader::setOnSuccess)
      .function("setOnTaskProgress", &ScriptDownloader::setOnProgress)
      .function("setOnTaskError", &ScriptDownloader::setOnError)
      .property("onSuccess", nullptr, &ScriptDownloader::setOnSuccess)
      .property("onProgress", nullptr, &ScriptDownloader::setOnProgress)
      .property("onError", nullptr, &ScriptDownloader::setOnError)
      .install(nullptr);
  return downloader.constructorValue();
}

}  // namespace jsb
