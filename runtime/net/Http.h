#pragma once

#include <jsb/Error.h>

#include <atomic>
#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace jsb {

constexpr std::uint64_t kMiB = 1024ULL * 1024;
/// The largest body that is held in memory, after decompression.
constexpr std::uint64_t kMaxResponseBytes = 256 * kMiB;
constexpr std::uint64_t kMaxDownloadBytes = 4096 * kMiB;
constexpr std::uint64_t kMaxHeaderBytes = kMiB;
constexpr int kMaxRedirects = 20;
constexpr int kPartialContent = 206;
/// Some CDNs refuse a request that has none. A phone sends that of its HTTP library.
constexpr const char* kUserAgent = "jsb (okhttp)";

using HttpHeaders = std::vector<std::pair<std::string, std::string>>;

/// The first header of that name, which is given in lower case. Empty if there is none.
std::string findHeader(const HttpHeaders& headers, std::string_view name);
/// Whether the text cannot start another header.
bool isHeaderValue(std::string_view text);

struct ResponseHead {
  int status = 0;
  std::string statusText;
  HttpHeaders headers;

  std::string header(std::string_view name) const { return findHeader(headers, name); }
  /// 0 if the server did not say.
  std::uint64_t contentLength() const;
};

struct Response {
  ResponseHead head;
  std::string body;
};

/// What a test wants a URL to answer.
struct ScriptedReply {
  Response response = {};
  std::string failure = {};  ///< If not empty, the request fails with this message instead
  double delayMs = 0;        ///< On the virtual clock
  /// If it is not 0, the function of that number gives the reply, when it likes.
  int responder = 0;
  /// That function has not answered within the request's timeout.
  bool isTimedOut = false;
};

/// What became of a request, for a report.
struct RequestRecord {
  /// The method and the URL, without its query, which may hold secrets.
  std::string line;
  /// Of the last response; 0 while there is none.
  std::atomic<int> status = 0;
};

struct Url;

struct Request {
  /// The code that a phone would send it through.
  enum class Client { Downloader, Script, WebSocket };
  /// Says why the app may not reach a URL, or gives "". Any thread may call it.
  using Gate = std::function<std::string(const Url&)>;

  std::string url;
  std::string method = "GET";
  HttpHeaders headers = {};
  std::string body = {};
  /// Whether a script gave the body as bytes, and not as text.
  bool hasBinaryBody = false;
  std::chrono::milliseconds connectTimeout = std::chrono::seconds(45);
  /// How long a connected server may stay silent.
  std::chrono::milliseconds idleTimeout = std::chrono::seconds(10);
  /// For the whole exchange, redirects included; 0 for none.
  std::chrono::milliseconds timeout = {};
  /// Answers in place of the network.
  std::shared_ptr<const ScriptedReply> reply = {};
  std::shared_ptr<RequestRecord> record = {};
  Client client = Client::Downloader;
  Gate gate = {};
};

/// Takes a response as it arrives. An exception from either call ends the transfer and is passed on.
class Receiver {
 public:
  virtual ~Receiver() = default;
  /// Returns whether the body is wanted.
  virtual bool begin(const ResponseHead& head) = 0;
  virtual void write(std::string_view bytes) = 0;
};

class TransferError : public Error {
 public:
  enum class Kind { BadRequest, File, Transport, Timeout, HttpStatus, RefusedHost, RefusedPath, Forbidden, Abandoned };

  /// A NUL in the message is spelled out, since what() would end there and lose the cause.
  TransferError(Kind kind, const std::string& message, int code = 0);

  Kind kind() const { return _kind; }
  /// The HTTP status or libcurl's error code, where there is one.
  int code() const { return _code; }
  /// The error code that jsb.Downloader and jsb.EventAssetsManager give a script.
  int downloaderCode() const;

 private:
  Kind _kind;
  int _code;
};

/// A script's number as a timeout. Anything but a positive number means none.
std::chrono::milliseconds toTimeout(double milliseconds);

/// The file of the certificate authorities to trust, or null if the system has none.
const char* trustedAuthoritiesFile();

/// Throws unless the method and headers are plain text that cannot start another header.
void checkRequestText(const Request& request);
/// Whether the Content-Range reads "bytes START-LAST/SIZE", runs to the end of the file, and fits the body's length.
bool isRangeToTheEnd(const ResponseHead& head, std::uint64_t start);
/// Throws unless the head says that the body is what was asked for.
void checkStatus(const ResponseHead& head, const Request& request);
/// Throws if `bytes` is past `limit`.
void checkResponseSize(std::uint64_t bytes, std::uint64_t limit, const std::string& url);

}  // namespace jsb
