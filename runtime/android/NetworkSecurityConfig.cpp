#include "runtime/android/NetworkSecurityConfig.h"

#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/trim.hpp>

#include "runtime/android/CompiledXml.h"
#include "runtime/android/Resources.h"

namespace jsb::android {
namespace {

bool flagOf(pugi::xml_node element, const char* name, bool fallback) {
  const pugi::xml_attribute stated = element.attribute(name);
  return stated.empty() ? fallback : isTrue(stated.value());
}

}  // namespace

NetworkSecurityConfig::NetworkSecurityConfig(std::string_view bytes, bool byDefault) {
  constexpr const char* kPermitted = "cleartextTrafficPermitted";
  pugi::xml_document document;
  const pugi::xml_node root = readXml(bytes, "network-security-config", document);
  _permitsOthers = flagOf(root.child("base-config"), kPermitted, byDefault);
  // Each with what it inherits.
  std::vector<std::pair<pugi::xml_node, bool>> groups{{root, _permitsOthers}};
  while (!groups.empty()) {
    const auto [group, isPermitted] = groups.back();
    groups.pop_back();
    for (const pugi::xml_node inner : group.children("domain-config"))
      groups.emplace_back(inner, flagOf(inner, kPermitted, isPermitted));
    for (const pugi::xml_node domain : group.children("domain")) {
      _domains.push_back({boost::to_lower_copy(boost::trim_copy(std::string(domain.text().get()))),
                          flagOf(domain, "includeSubdomains", false), isPermitted});
    }
  }
}

/// The longest domain that matches decides.
bool NetworkSecurityConfig::permitsCleartext(std::string_view host) const {
  if (host.ends_with('.')) host.remove_suffix(1);
  const Domain* best = nullptr;
  for (const Domain& domain : _domains) {
    const bool matches = host == domain.name || (domain.hasSubdomains && host.ends_with('.' + domain.name));
    if (matches && (best == nullptr || domain.name.size() > best->name.size())) best = &domain;
  }
  return best != nullptr ? best->isPermitted : _permitsOthers;
}

}  // namespace jsb::android
