#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace jsb {

/// An HTTP or HTTPS address, taken apart. libcurl is only ever given `text()`, which is put
/// together from these parts, so the host that was checked is the host that is reached.
struct Url {
  std::string scheme;       ///< "http" or "https"
  std::string credentials;  ///< "user:password", or empty
  std::string host;         ///< Lower case; an IPv6 address keeps its brackets
  std::optional<std::uint16_t> explicitPort;
  std::string path;   ///< Starts with "/"; percent-encoded
  std::string query;  ///< Starts with "?", or is empty; percent-encoded

  /// Nothing for another scheme or a malformed address. The fragment is dropped.
  static std::optional<Url> parse(std::string_view text);

  /// The address that `location`, the value of a Location header, means here.
  std::optional<Url> resolve(std::string_view location) const;

  std::uint16_t port() const;
  std::string hostAndPort() const;
  /// Scheme, host, port and path: what names a resource whatever the query is.
  std::string resource() const;
  std::string text() const;
};

/// Escapes what would end or break a URL's path. Escapes that are there already stay.
std::string encodeUrlPath(std::string_view path);
std::string decodeUrlPath(std::string_view path);

}  // namespace jsb
