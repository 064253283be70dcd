#include "runtime/net/Url.h"

#include <algorithm>
#include <cctype>
#include <charconv>

#include "runtime/files/Path.h"

namespace jsb {
namespace {

constexpr std::uint16_t kHttpPort = 80;
constexpr std::uint16_t kHttpsPort = 443;
constexpr auto kNowhere = std::string_view::npos;

/// The byte that `text` begins by escaping, as in "%20".
std::optional<char> leadingEscape(std::string_view text) {
  unsigned char byte = 0;
  if (text.size() < 3 || text[0] != '%' ||
      std::from_chars(&text[1], text.data() + 3, byte, 16).ptr != text.data() + 3) {
    return std::nullopt;
  }
  return static_cast<char>(byte);
}

std::string percentEncode(std::string_view text, std::string_view alsoEscaped) {
  constexpr std::string_view kDigits = "0123456789ABCDEF";
  std::string encoded;
  for (; !text.empty(); text.remove_prefix(1)) {
    const auto byte = static_cast<unsigned char>(text[0]);
    if (byte <= ' ' || byte > '~' || alsoEscaped.find(text[0]) != kNowhere || (byte == '%' && !leadingEscape(text))) {
      encoded += {'%', kDigits[byte / 16], kDigits[byte % 16]};
    } else {
      encoded += text[0];
    }
  }
  return encoded;
}

bool isHost(std::string_view host) {
  if (host.size() > 2 && host.front() == '[' && host.back() == ']') {
    return host.substr(1, host.size() - 2).find_first_not_of("0123456789abcdef:.") == kNowhere;
  }
  return !host.empty() && std::ranges::all_of(host, [](unsigned char byte) {
    return std::isalnum(byte) != 0 || byte == '.' || byte == '-' || byte == '_' || byte > 0x7F;
  });
}

bool parseAuthority(std::string_view authority, Url& url) {
  if (const auto at = authority.rfind('@'); at != kNowhere) {
    url.credentials = percentEncode(authority.substr(0, at), "@\\[]");
    authority.remove_prefix(at + 1);
  }
  if (const auto colon = authority.rfind(':'); colon != kNowhere && !authority.ends_with(']')) {
    const char* end = authority.data() + authority.size();
    const auto parsed = std::from_chars(authority.data() + colon + 1, end, url.explicitPort.emplace());
    if (parsed.ec != std::errc{} || parsed.ptr != end) {
      return false;
    }
    authority = authority.substr(0, colon);
  }
  url.host = paths::toLower(authority);
  return isHost(url.host);
}

std::string originOf(const Url& url) {
  return url.scheme + "://" + (url.credentials.empty() ? "" : url.credentials + "@") + url.host +
         (url.explicitPort ? ":" + std::to_string(*url.explicitPort) : "");
}

}  // namespace

std::optional<Url> Url::parse(std::string_view text) {
  Url url;
  const auto schemeEnd = text.find("://");
  url.scheme = paths::toLower(text.substr(0, schemeEnd));
  if (schemeEnd == kNowhere || (url.scheme != "http" && url.scheme != "https")) {
    return std::nullopt;
  }
  text = text.substr(0, text.find('#')).substr(schemeEnd + 3);
  const auto queryStart = std::min(text.find('?'), text.size());
  const auto pathStart = std::min(text.find('/'), queryStart);
  if (!parseAuthority(text.substr(0, pathStart), url)) {
    return std::nullopt;
  }
  const auto path = text.substr(pathStart, queryStart - pathStart);
  url.path = path.empty() ? "/" : encodeUrlPath(path);
  url.query = percentEncode(text.substr(queryStart), "");
  return url;
}

std::optional<Url> Url::resolve(std::string_view location) const {
  const std::string target(location);
  if (location.find(':') < location.find_first_of("/?#")) {
    return parse(location);
  }
  if (location.starts_with("//")) {
    return parse(scheme + ":" + target);
  }
  if (location.starts_with('/')) {
    return parse(originOf(*this) + target);
  }
  const auto base = location.starts_with('?') ? path : path.substr(0, path.rfind('/') + 1);
  return parse(originOf(*this) + base + target);
}

std::uint16_t Url::port() const { return explicitPort.value_or(scheme == "https" ? kHttpsPort : kHttpPort); }

std::string Url::hostAndPort() const { return host + ":" + std::to_string(port()); }

std::string Url::resource() const { return scheme + "://" + hostAndPort() + path; }

std::string Url::text() const { return originOf(*this) + path + query; }

std::string encodeUrlPath(std::string_view path) { return percentEncode(path, "?#\\\"<>"); }

std::string decodeUrlPath(std::string_view path) {
  std::string decoded;
  while (!path.empty()) {
    const auto escaped = leadingEscape(path);
    decoded += escaped.value_or(path[0]);
    path.remove_prefix(escaped ? 3 : 1);
  }
  return decoded;
}

}  // namespace jsb
