#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace jsb::android {

/// What an app's network security configuration says of plain HTTP.
class NetworkSecurityConfig {
 public:
  /// One that has no rule for any domain.
  explicit NetworkSecurityConfig(bool permitsCleartext) : _permitsOthers(permitsCleartext) {}
  /// Reads any form of XML. `byDefault` holds where the file is silent. Throws a jsb::Error that gives the cause.
  NetworkSecurityConfig(std::string_view bytes, bool byDefault);

  /// `host` is in lower case.
  bool permitsCleartext(std::string_view host) const;

 private:
  struct Domain {
    std::string name;
    bool hasSubdomains;
    bool isPermitted;
  };

  bool _permitsOthers;
  std::vector<Domain> _domains;
};

}  // namespace jsb::android
