#include "app/GameOptions.h"

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "app/Options.h"
#include "app/Plugin.h"
#include "runtime/base/Attempt.h"
#include "runtime/base/Text.h"

namespace jsb {
namespace {

/// As "$A|$B" or "($A)" has when a variable is not set.
bool hasEmptyPart(const std::string& pattern) {
  const std::string whole = concat('(', pattern, ')');
  return std::ranges::any_of(std::array{"||", "(|", "|)", "()"},
                             [&](const char* gap) { return whole.find(gap) != whole.npos; });
}

void addIgnoredPattern(ErrorFilter& filter, const std::string& pattern) {
  ErrorFilter alone;
  alone.add(nonEmpty(pattern));
  if (alone.ignores("") && hasEmptyPart(pattern))
    throw Error(concat('"', pattern, "\" has an empty part, and so would match every message"));
  filter.add(pattern);
}

/// From a list of objects that each have a name, or from an object that has them by name.
std::vector<NamedDevice> parseDevices(const std::string& json) {
  auto all = nlohmann::ordered_json::parse(json, nullptr, false);
  if (!all.is_structured()) throw Error("it must be a list of devices");
  std::vector<NamedDevice> devices;
  for (const auto& entry : all.items()) {
    auto& device = entry.value();
    const bool hasName = device.contains("name") && device["name"].is_string();
    const std::string name = hasName ? device["name"].get<std::string>() : all.is_object() ? entry.key() : "";
    const bool isTaken = std::ranges::count(devices, name, &NamedDevice::name) > 0;
    if (name.empty() || isTaken || name.starts_with('.') ||
        name.find_first_of(std::string_view("/\0", 2)) != name.npos) {
      throw Error(concat("each device needs a name of its own that could be a folder's, which \"", name, "\" is not"));
    }
    if (hasName) device.erase("name");
    devices.push_back({name, device.dump()});
    if (const auto failure = failureOf([&] { DeviceProfile().change(device.dump()); }))
      throw Error(concat(name, ": ", *failure));
  }
  return devices;
}

void addDeviceOptions(Subcommand& command, DeviceProfile& device) {
  const auto into = [&device](auto set) -> Subcommand::Parser { return std::bind_front(set, &device); };
  command.option("--stub NAME", into(&DeviceProfile::addStub),
                 "Define a global that accepts every call, for a native SDK (repeatable)");
  command.option("--platform NAME", into(&DeviceProfile::setPlatform),
                 "android, ios, ipad, windows, macos or linux (default: the package's)");
  command.option("--screen WIDTHxHEIGHT", into(&DeviceProfile::setScreen),
                 "In pixels (default: 1280x720, or 720x1280 for a portrait game)");
  command.option("--language TAG", into(&DeviceProfile::setLanguage), "Such as zh-CN (default en-US)");
  command.option("--safe-area T,R,B,L", into(&DeviceProfile::setSafeArea),
                 "The pixels that a notch hides at each edge");
  command.option("--seed N", device.seed, "The seed of Math.random (default 0)");
}

}  // namespace

void GameOptions::addTo(Subcommand& command, const Extensions& extensions, bool takesManyDevices) {
  application.extensions = extensions;
  addOverlayOption(command, overlays);
  command.option("--ignore-error REGEX", std::bind_front(addIgnoredPattern, std::ref(filter)),
                 "Accept the problems that match, and play on (repeatable)");
  addKeyOption(command, application.key);
  command.option("--allow-read DIR", application.allowRead, "Let scripts read this folder");
  command.option("--allow-write DIR", application.allowWrite, "Let scripts read and write this folder");
  command.option("--allow-net HOST[:PORT]", application.network.allowedHosts, "Let scripts reach this host");
  command.option("--serve URL_PREFIX=DIR", std::bind_front(&GameOptions::addServed, this),
                 "Answer these URLs from a folder, with no socket (repeatable)");
  command.option("--prelude FILE", application.preludes, "Run this script before the builtin");
  command.option("--plugin FILE", std::bind_front(&GameOptions::addPlugin, this),
                 "Load native bindings from this shared library (repeatable)");
  addDeviceOptions(command, application.device);
  command.option(
      "--devices JSON", [this](const std::string& json) { _devices = parseDevices(json); }, "");
  command.hide("--devices");
  command.option(
      "--device NAME", [this](const std::string& name) { _chosenDevices.push_back(nonEmpty(name)); },
      concat("Play on this one of the configuration's devices", takesManyDevices ? " (repeatable)" : ""));
  command.flag("--real-time", application.realTime, "Follow the wall clock, not the virtual one");
}

void GameOptions::addPlugin(const std::string& file) {
  loadPlugin(nonEmpty(file), application.extensions);
  _plugins.push_back(file);
}

void GameOptions::addServed(const std::string& text) {
  const std::size_t mark = text.find('=');
  if (mark == std::string::npos) throw Error(concat('"', text, "\" is not URL_PREFIX=DIR"));
  application.network.served.emplace_back(text.substr(0, mark), text.substr(mark + 1));
}

std::vector<NamedDevice> GameOptions::selectDevices() const {
  std::vector<std::string> names;
  std::ranges::transform(_devices, std::back_inserter(names), &NamedDevice::name);
  for (const std::string& name : _chosenDevices) {
    if (std::ranges::count(names, name) == 0)
      throw Error(concat("--device: the configuration has no device \"", name, '"', suggestion(name, names)));
  }
  std::vector<NamedDevice> selected = _devices;
  std::erase_if(selected, [this](const NamedDevice& device) {
    return !_chosenDevices.empty() && std::ranges::count(_chosenDevices, device.name) == 0;
  });
  return selected;
}

Game GameOptions::openOnOnePhone() {
  if (_chosenDevices.size() > 1) throw Error("--device: only `jsb test` plays on more than one device");
  if (!_chosenDevices.empty()) application.device.change(selectDevices().front().changes);
  Game game = Game::open(package, overlays, application.key);
  game.checkBootable();
  return game;
}

}  // namespace jsb
