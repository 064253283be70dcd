#include "app/check/ShaderCheck.h"

#include <set>

#include "runtime/base/Parallel.h"
#include "runtime/base/Text.h"
#include "runtime/shaders/ShaderCompiler.h"

namespace jsb {
namespace {

/// One of a use's programs has to compile. If none does, the first one's fault is told.
std::optional<std::string> findFaultOfUse(const nlohmann::json& use) {
  std::optional<std::string> first;
  for (const nlohmann::json& program : use.at("programs")) {
    const std::optional<std::string> fault = findShaderFault({program.at("vertex"), program.at("fragment")});
    if (!fault) return std::nullopt;
    first = first.value_or(*fault);
  }
  return first;
}

}  // namespace

std::vector<Problem> checkShaders(const nlohmann::json& uses) {
  std::vector<std::optional<std::string>> faults(uses.size());
  shareAmongCores(uses.size(), [&](const auto& next) {
    for (std::size_t at = next(); at < uses.size(); at = next()) faults[at] = findFaultOfUse(uses[at]);
  });
  std::vector<Problem> problems;
  std::set<std::string> subjects;
  for (std::size_t at = 0; at < uses.size(); ++at) {
    const std::optional<std::string>& fault = faults[at];
    if (!fault) continue;
    const auto text = [&use = uses[at]](const char* key) { return use.at(key).get<std::string>(); };
    const std::string subject = concat(text("effect"), ": ", *fault);
    if (!subjects.insert(subject).second) continue;
    const std::string user = text("material").empty() ? "" : " for the material " + text("material");
    problems.push_back(
        {Problem::Kind::BadAsset,
         concat("the effect ", text("effect"), " does not compile as ", text("language"), user, ": ", *fault),
         {},
         subject});
  }
  return problems;
}

}  // namespace jsb
