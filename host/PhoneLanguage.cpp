#include "host/PhoneLanguage.h"

#include <jsb/sebind.h>

#include "runtime/base/Text.h"
#include "runtime/files/Path.h"
#include "runtime/script/engine/Caller.h"
#include "runtime/script/values/StructuredClone.h"

namespace jsb {
namespace {

/// No phone has ICU, however new its V8 is.
constexpr const char* kNewestV8 = "999";

/// Whether a slash is followed by a pattern's flags, with `v` among them. It spares most scripts a copy for V8.
bool mayHaveFlagV(std::string_view source) {
  for (std::size_t slash = source.find('/'); slash != std::string_view::npos; slash = source.find('/', slash + 1)) {
    const std::string_view flags = source.substr(slash + 1, source.find_first_not_of("dgimsvy", slash + 1) - slash - 1);
    const std::size_t end = slash + 1 + flags.size();
    const bool endsWord = end == source.size() || std::isalnum(static_cast<unsigned char>(source[end])) == 0;
    if (endsWord && flags.find('v') != std::string_view::npos) return true;
  }
  return false;
}

}  // namespace

void PhoneLanguage::onStage(Application::Stage stage) {
  if (stage == Application::Stage::VmEnding) {
    // An update may bring another engine.
    _application.phone().link.creatorVersion = _application.game().profile.statedVersion;
    _isLimited = false;
  }
  if (stage != Application::Stage::Booting) return;
  if (_application.isCreatorBuild() && _application.phone().options.device.platform.os == "iOS")
    _application.modules().call("device/phone-built-ins.js", "hideWebAssembly");
  limitToVersion();
}

void PhoneLanguage::onScriptRead(const std::string& name, const std::string& source) {
  HostLink& link = _application.phone().link;
  const bool isCreatorBuild =
      _application.isCreatorBuild() || _application.game().profile.generation != BuildProfile::Generation::Plain;
  const bool mayNeedIcu = source.find("\\p{") != std::string::npos || source.find("\\P{") != std::string::npos;
  if (!_application.isGameRunning() || !(isCreatorBuild || mayNeedIcu)) return;
  const std::string path = _application.scripts().locate(name);
  if (!isGameScript(link, _application.writablePath(), path)) return;
  if (!isCreatorBuild) {
    if (const auto problem = findNewerSyntax(path, source, kNewestV8)) logWarning(concat(path, ": ", problem->message));
    return;
  }

  bool isEngine = BuildProfile::isEngineScript(path);
  if (link.creatorVersion.empty()) {
    link.creatorVersion = BuildProfile::declaredVersion(source);
    isEngine = isEngine || !link.creatorVersion.empty();
  }
  limitToVersion();
  // Creator's own scripts suit its phone, and are large.
  if (!isEngine) _unchecked.emplace_back(path, source);
  if (link.creatorVersion.empty()) return;
  for (const auto& [eachPath, eachSource] : std::exchange(_unchecked, {})) {
    if (auto problem = findNewerSyntax(eachPath, eachSource, phoneV8())) _report(std::move(*problem));
  }
}

void PhoneLanguage::adaptScript(const std::string& name, std::string& source) {
  if (!_isLimited || BuildProfile::isEngineScript(_application.scripts().locate(name)) || !mayHaveFlagV(source)) return;
  const se::Value lowered = _application.modules().call("device/phone-syntax.js", "lowerPatterns", {se::Value(source)});
  if (lowered.isString()) source = lowered.toString();
}

std::string PhoneLanguage::phoneV8() const {
  const Phone& phone = _application.phone();
  const bool hasJavaScriptCore = phone.options.device.platform.os == "iOS" && !phone.link.isCreatorFrom("2.1.4");
  return phone.link.creatorVersion.empty() || hasJavaScriptCore ? "" : BuildProfile::phoneV8(phone.link.creatorVersion);
}

void PhoneLanguage::limitToVersion() {
  if (_application.phone().link.creatorVersion.empty() || std::exchange(_isLimited, true)) return;
  EmbeddedModules& modules = _application.modules();
  modules.provide("language", [&engine = modules.engine()] {
    return sebind::object_("language")
        .function("callerIsEngine", [&] { return BuildProfile::isEngineScript(se::nameOfCallingScript(engine, 1)); })
        .function("detach", [&](const se::Value& buffer) { se::detachBuffer(engine, buffer); });
  });
  modules.call("device/phone-members.js", "limitToVersion");
  if (const std::string v8 = phoneV8(); !v8.empty())
    modules.call("device/phone-built-ins.js", "limitTo", {se::Value(v8)});
}

std::optional<Problem> PhoneLanguage::findNewerSyntax(const std::string& path, const std::string& source,
                                                      const std::string& v8) {
  if (v8.empty()) return std::nullopt;
  const se::Value found =
      _application.modules().call("device/phone-syntax.js", "findNewer", {se::Value(source), se::Value(v8)});
  if (!found.isObject()) return std::nullopt;
  se::Object* use = found.toObject();
  const StackFrame place{"", path, use->get("line").toInt32(), use->get("column").toInt32()};
  const std::string& version = _application.phone().link.creatorVersion;
  const std::string phone = version.empty() ? "a phone's V8" : concat("the V8 ", v8, " of Creator ", version);
  return Problem{Problem::Kind::NewerSyntax,
                 concat("SyntaxError on a phone: ", phone, " lacks ", use->get("feature").toString(), ", so ",
                        paths::baseNameOf(path), ':', place.line, " would not parse"),
                 {place}};
}

}  // namespace jsb
