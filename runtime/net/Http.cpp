#include "runtime/net/Http.h"

#include <unistd.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <cctype>
#include <charconv>

#include "runtime/base/Text.h"
#include "runtime/files/Path.h"

namespace jsb {
namespace {

bool isHttpToken(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, [](unsigned char byte) {
    constexpr std::string_view kMarks = "!#$%&'*+-.^_`|~";
    return std::isalnum(byte) != 0 || kMarks.find(static_cast<char>(byte)) != std::string_view::npos;
  });
}

}  // namespace

std::string findHeader(const HttpHeaders& headers, std::string_view name) {
  const auto found =
      std::ranges::find_if(headers, [name](const auto& header) { return paths::toLower(header.first) == name; });
  return found == headers.end() ? "" : found->second;
}

bool isHeaderValue(std::string_view text) {
  return text.find_first_of(std::string_view("\r\n\0", 3)) == std::string_view::npos;
}

std::uint64_t ResponseHead::contentLength() const {
  const std::string text = header("content-length");
  std::uint64_t length = 0;
  std::from_chars(text.data(), text.data() + text.size(), length);
  return length;
}

TransferError::TransferError(Kind kind, const std::string& message, int code)
    : Error(boost::replace_all_copy(message, std::string(1, '\0'), "\\x00")), _kind(kind), _code(code) {}

int TransferError::downloaderCode() const {
  switch (_kind) {
    case Kind::BadRequest:
      return -1;
    case Kind::File:
    case Kind::RefusedPath:
      return -2;
    case Kind::Abandoned:
      return -4;
    default:
      return -3;
  }
}

std::chrono::milliseconds toTimeout(double milliseconds) {
  constexpr double kLongest = 1e9;
  return std::chrono::milliseconds(milliseconds > 0 ? static_cast<long>(std::clamp(milliseconds, 1.0, kLongest)) : 0);
}

// The portable build's libraries know only Debian's place for the file, and may run on any distribution.
const char* trustedAuthoritiesFile() {
  if (const char* chosen = std::getenv("SSL_CERT_FILE"); chosen != nullptr && *chosen != '\0') return chosen;
  for (const char* path : {"/etc/ssl/certs/ca-certificates.crt", "/etc/pki/tls/certs/ca-bundle.crt",
                           "/etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem", "/etc/ssl/ca-bundle.pem"}) {
    if (::access(path, R_OK) == 0) return path;
  }
  return nullptr;
}

void checkRequestText(const Request& request) {
  const auto refuse = [&](const std::string& cause) {
    throw TransferError(TransferError::Kind::BadRequest, request.url + ": " + cause);
  };
  if (!isHttpToken(request.method)) {
    refuse("'" + request.method + "' is not an HTTP method");
  }
  for (const auto& [name, value] : request.headers) {
    if (!isHttpToken(name)) {
      refuse("'" + name + "' is not a header name");
    }
    if (!isHeaderValue(value)) {
      refuse("the header " + name + " holds a line break or a NUL byte");
    }
  }
}

bool isRangeToTheEnd(const ResponseHead& head, std::uint64_t start) {
  const std::string range = head.header("content-range");
  std::uint64_t size = 0;
  std::from_chars(range.data() + (range.rfind('/') + 1), range.data() + range.size(), size);
  return range == concat("bytes ", start, '-', size - 1, '/', size) &&
         (head.header("content-length").empty() || head.contentLength() == size - start);
}

void checkStatus(const ResponseHead& head, const Request& request) {
  const std::string& url = request.url;
  if (head.status == kPartialContent && findHeader(request.headers, "range").empty() && !isRangeToTheEnd(head, 0)) {
    throw TransferError(
        TransferError::Kind::HttpStatus,
        concat(url, ": HTTP 206: the server sent only a part of the file (", head.header("content-range"), ')'),
        head.status);
  }
  if (head.status < 200 || head.status >= 300) {
    throw TransferError(
        TransferError::Kind::HttpStatus,
        url + ": HTTP " + std::to_string(head.status) + (head.statusText.empty() ? "" : " " + head.statusText),
        head.status);
  }
}

void checkResponseSize(std::uint64_t bytes, std::uint64_t limit, const std::string& url) {
  if (bytes > limit) {
    throw TransferError(TransferError::Kind::Transport,
                        url + ": the response is larger than the limit of " + describeSize(limit));
  }
}

}  // namespace jsb
