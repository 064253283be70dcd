#include "app/GameOptions.h"

#include <algorithm>

#include "app/Plugin.h"
#include "runtime/base/Environment.h"
#include "runtime/base/Text.h"

namespace jsb {

std::string EngineOptions::chosenCacheFolder() const {
  if (noCache || !cacheFolder.empty()) return noCache ? "" : cacheFolder;
  if (const std::string folder = environmentValue("XDG_CACHE_HOME"); folder.starts_with('/')) return folder + "/jsb";
  const std::string home = environmentValue("HOME");
  return home.starts_with('/') ? home + "/.cache/jsb" : "";
}

void EngineOptions::applyTo(se::ScriptEngine& engine) const {
  if (!noCache) engine.setCodeCacheFolder(chosenCacheFolder());
  if (inspectPort) engine.enableDebugger("127.0.0.1", *inspectPort, waitForDebugger);
}

void GameOptions::addPlugin(const std::string& file) {
  loadPlugin(file, application.extensions);
  plugins.push_back(file);
}

void GameOptions::addServed(const std::string& text) {
  const std::size_t mark = text.find('=');
  if (mark == std::string::npos) throw Error(concat('"', text, "\" is not URL_PREFIX=DIR"));
  application.network.served.emplace_back(text.substr(0, mark), text.substr(mark + 1));
}

std::vector<NamedDevice> GameOptions::selectDevices() const {
  std::vector<std::string> names;
  std::ranges::transform(devices, std::back_inserter(names), &NamedDevice::name);
  for (const std::string& name : chosenDevices) {
    if (std::ranges::count(names, name) == 0)
      throw Error(concat("--device: the configuration has no device \"", name, '"', suggestion(name, names)));
  }
  std::vector<NamedDevice> selected = devices;
  std::erase_if(selected, [this](const NamedDevice& device) {
    return !chosenDevices.empty() && std::ranges::count(chosenDevices, device.name) == 0;
  });
  return selected;
}

Game GameOptions::openOnOnePhone() {
  if (chosenDevices.size() > 1) throw Error("--device: only `jsb test` plays on more than one device");
  if (!chosenDevices.empty()) application.device.change(selectDevices().front().changes);
  Game game = Game::open(package, overlays, application.key);
  if (!package.empty()) game.checkBootable();
  return game;
}

}  // namespace jsb
