#include "runtime/net/CurlTransport.h"

#include <unistd.h>

#include <array>
#include <boost/algorithm/string/trim.hpp>
#include <charconv>
#include <exception>

#include "runtime/base/Text.h"
#include "runtime/net/BodyDecoder.h"
#include "runtime/net/CurlLibrary.h"

namespace jsb {
namespace {

std::string trimHeaderText(std::string_view text) {
  return boost::trim_copy_if(std::string(text), boost::is_any_of(" \t\r\n"));
}

/// From a line such as "HTTP/1.1 404 Not Found".
ResponseHead parseStatusLine(std::string_view line) {
  ResponseHead head;
  const char* end = line.data() + line.size();
  const char* text = std::from_chars(line.data() + (line.find(' ') + 1), end, head.status).ptr;
  head.statusText = trimHeaderText({text, end});
  return head;
}

/// One request and its response.
class CurlExchange {
 public:
  CurlExchange(CURLM* session, const Url& url, const Request& request, Receiver& receiver)
      : _session(session), _url(url.text()), _request(request), _receiver(receiver) {
    setConnection();
    setMessage();
    setCallbacks();
    _curl.multiAdd(_session, _easy.get());
  }
  ~CurlExchange() { _curl.multiRemove(_session, _easy.get()); }
  CurlExchange(const CurlExchange&) = delete;
  CurlExchange& operator=(const CurlExchange&) = delete;

  void run(const std::stop_token& stop) {
    constexpr int kPollMs = 100;
    const std::stop_callback wake(stop, [this] { _curl.multiWakeUp(_session); });
    int running = 0;
    while (_curl.multiPerform(_session, &running) == CURLM_OK && running != 0) {
      if (stop.stop_requested()) {
        throw TransferError(TransferError::Kind::Abandoned, _url + ": abandoned");
      }
      checkSilence();
      _curl.multiPoll(_session, nullptr, 0, kPollMs, nullptr);
    }
    checkResult();
  }

 private:
  using Clock = std::chrono::steady_clock;

  template <typename Value>
  void set(CURLoption option, Value value) {
    if (const CURLcode code = _curl.easySetOption(_easy.get(), option, value); code != CURLE_OK) {
      fail(code);
    }
  }

  void setConnection() {
    set(CURLOPT_ERRORBUFFER, _errorText.data());
    set(CURLOPT_URL, _url.c_str());
    set(CURLOPT_PROXY, "");
    set(CURLOPT_NOSIGNAL, 1L);
    set(CURLOPT_QUICK_EXIT, 1L);  // An abandoned transfer must not wait for its name lookup.
    set(CURLOPT_CONNECTTIMEOUT_MS, static_cast<long>(_request.connectTimeout.count()));
    set(CURLOPT_TIMEOUT_MS, static_cast<long>(_request.timeout.count()));
    if (const char* authorities = trustedAuthoritiesFile()) {
      set(CURLOPT_CAINFO, authorities);
    }
  }

  void setMessage() {
    const std::string& method = _request.method;
    if (method == "HEAD") {
      set(CURLOPT_NOBODY, 1L);
    } else if (method != "GET") {
      set(CURLOPT_CUSTOMREQUEST, method.c_str());
      set(CURLOPT_POSTFIELDSIZE_LARGE, static_cast<curl_off_t>(_request.body.size()));
      set(CURLOPT_POSTFIELDS, _request.body.data());
    }
    // A range counts the bytes on the wire.
    if (findHeader(_request.headers, "range").empty()) set(CURLOPT_ACCEPT_ENCODING, "gzip");
    set(CURLOPT_HTTP_CONTENT_DECODING, 0L);
    set(CURLOPT_USERAGENT, kUserAgent);
    addHeaderLine("Expect:");  // Phones do not wait for "100 Continue".
    for (const auto& [name, value] : _request.headers) {
      // To libcurl, "Name:" removes a header and "Name;" sends it empty.
      addHeaderLine(concat(name, value.empty() ? ";" : ": ", value));
    }
    set(CURLOPT_HTTPHEADER, _headerLines.get());
  }

  void addHeaderLine(const std::string& line) {
    _headerLines.reset(_curl.listAppend(_headerLines.release(), line.c_str()));
  }

  void setCallbacks() {
    set(CURLOPT_HEADERFUNCTION, &deliver<&CurlExchange::takeHeaderLine>);
    set(CURLOPT_HEADERDATA, this);
    set(CURLOPT_WRITEFUNCTION, &deliver<&CurlExchange::takeBody>);
    set(CURLOPT_WRITEDATA, this);
    set(CURLOPT_PREREQFUNCTION, &onConnected);
    set(CURLOPT_PREREQDATA, this);
    set(CURLOPT_XFERINFOFUNCTION, &onProgress);
    set(CURLOPT_XFERINFODATA, this);
    set(CURLOPT_NOPROGRESS, 0L);
  }

  static int onConnected(void* self, char* /*remoteAddress*/, char* /*localAddress*/, int /*remotePort*/,
                         int /*localPort*/) {
    static_cast<CurlExchange*>(self)->_lastActivity = Clock::now();
    return CURL_PREREQFUNC_OK;
  }

  static int onProgress(void* self, curl_off_t /*toReceive*/, curl_off_t /*received*/, curl_off_t /*toSend*/,
                        curl_off_t sent) {
    auto& exchange = *static_cast<CurlExchange*>(self);
    if (std::exchange(exchange._bytesSent, sent) != sent) {
      exchange._lastActivity = Clock::now();
    }
    return 0;
  }

  /// Exceptions cannot cross libcurl, so one is kept until it has returned.
  template <void (CurlExchange::*take)(std::string_view)>
  static size_t deliver(char* bytes, size_t /*one*/, size_t count, void* self) {
    auto& exchange = *static_cast<CurlExchange*>(self);
    try {
      (exchange.*take)({bytes, count});
    } catch (...) {
      exchange._exception = std::current_exception();
    }
    exchange._lastActivity = Clock::now();
    return exchange._exception || exchange._declined ? CURL_WRITEFUNC_ERROR : count;
  }

  void takeHeaderLine(std::string_view line) {
    checkResponseSize(_headerBytes += line.size(), kMaxHeaderBytes, _url);
    if (_begun) {
      return;  // A trailer.
    }
    if (line.starts_with("HTTP/")) {
      _head = parseStatusLine(line);
    } else if ((line.starts_with(' ') || line.starts_with('\t')) && !_head.headers.empty()) {
      _head.headers.back().second += ' ' + trimHeaderText(line);  // A long header that was folded.
    } else if (const auto colon = line.find(':'); colon != std::string_view::npos) {
      _head.headers.emplace_back(line.substr(0, colon), trimHeaderText(line.substr(colon + 1)));
    } else if (trimHeaderText(line).empty() && _head.status >= 200) {
      _begun = true;
      _declined = !_receiver.begin(_head);
      if (isCompressed(_head)) _decoder.emplace(_head, _url, _receiver);
    }
  }

  void takeBody(std::string_view bytes) {
    if (_begun) _decoder ? _decoder->write(bytes) : _receiver.write(bytes);
  }

  void checkSilence() const {
    if (_lastActivity && Clock::now() - *_lastActivity > _request.idleTimeout) {
      throw TransferError(
          TransferError::Kind::Timeout,
          _url + ": the server sent nothing for " + std::to_string(_request.idleTimeout.count()) + " ms",
          CURLE_OPERATION_TIMEDOUT);
    }
  }

  void checkResult() const {
    if (_exception) {
      std::rethrow_exception(_exception);
    }
    int queued = 0;
    const CURLMsg* message = _curl.multiReadMessage(_session, &queued);
    const CURLcode code = message == nullptr ? CURLE_FAILED_INIT : message->data.result;
    constexpr int kTooLarge = 100;  // What libcurl says from 8.6, in the place of "out of memory".
    if (!_begun && _head.status != 0 && (code == CURLE_OUT_OF_MEMORY || static_cast<int>(code) == kTooLarge)) {
      throw TransferError(TransferError::Kind::Transport,
                          concat(_url, ": a header is longer than the limit of ", describeSize(CURL_MAX_HTTP_HEADER)),
                          code);
    }
    if (code != CURLE_OK && !_declined) {
      fail(code);
    }
    if (!_begun) {
      fail(CURLE_GOT_NOTHING);
    }
    if (_decoder) _decoder->finish();
  }

  [[noreturn]] void fail(CURLcode code) const {
    using Kind = TransferError::Kind;
    throw TransferError(code == CURLE_OPERATION_TIMEDOUT ? Kind::Timeout : Kind::Transport,
                        _url + ": " + (_errorText[0] != '\0' ? _errorText.data() : _curl.easyErrorText(code)), code);
  }

  const CurlLibrary& _curl = CurlLibrary::get();
  CURLM* _session;
  std::string _url;
  const Request& _request;
  Receiver& _receiver;
  std::array<char, CURL_ERROR_SIZE> _errorText{};
  ResponseHead _head;
  std::optional<BodyDecoder> _decoder;
  std::uint64_t _headerBytes = 0;
  curl_off_t _bytesSent = 0;
  std::optional<Clock::time_point> _lastActivity;  ///< Unset while connecting
  bool _begun = false;
  bool _declined = false;
  std::exception_ptr _exception;
  std::unique_ptr<curl_slist, void (*)(curl_slist*)> _headerLines{nullptr, _curl.listFree};
  std::unique_ptr<CURL, void (*)(CURL*)> _easy{_curl.easyInit(), _curl.easyCleanup};
};

}  // namespace

void CurlTransport::exchange(const Url& url, const Request& request, Receiver& receiver, const std::stop_token& stop) {
  Session session = takeSession();
  CurlExchange(session.get(), url, request, receiver).run(stop);
  const std::lock_guard lock(_mutex);
  _idleSessions.push_back(std::move(session));
}

CurlTransport::Session CurlTransport::takeSession() {
  const std::lock_guard lock(_mutex);
  if (_idleSessions.empty()) {
    const CurlLibrary& curl = CurlLibrary::get();
    return {curl.multiInit(), curl.multiCleanup};
  }
  Session session = std::move(_idleSessions.back());
  _idleSessions.pop_back();
  return session;
}

}  // namespace jsb
