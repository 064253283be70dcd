#pragma once

#include <jsb/Package.h>

#include "runtime/base/Text.h"
#include "runtime/update/AssetsManager.h"
#include "tests/runtime/net/Loopback.h"
#include "tests/runtime/update/Release.h"

namespace jsb::testing {

/// One start of a game, with no script engine: `root` holds `package/`, `writable/` and the served `server/`.
struct Phone {
  using Code = AssetsManager::EventCode;

  explicit Phone(const std::string& root, const std::vector<std::string>& allowedHosts = {})
      : storage(root + "writable/hot/"), network({allowedHosts, {{kUpdateUrl, root + "server"}}}) {
    files.setPackage(Package::open(root + "package"));
    files.setAccessPolicy(AccessPolicy().allowWrite(root + "writable"));
    files.setSearchPaths({storage});
    manager = std::make_shared<AssetsManager>(UpdateServices{files, network, loop, "key"}, storage);
    manager->setEventCallback([this](const AssetsManager::Event& event) { record(event); });
  }

  /// The codes of the events that the call and its work caused, without those for progress.
  std::string run(void (AssetsManager::*call)()) {
    events.clear();
    manager->loadLocalManifest("project.manifest");
    (*manager.*call)();
    runUntilIdle(loop);
    return events;
  }
  std::string check() { return run(&AssetsManager::checkUpdate); }
  std::string update() { return run(&AssetsManager::update); }

  /// What is in storage, without the updater's own two files.
  std::string installed() const {
    std::string text;
    for (const auto& [name, bytes] : readTree(storage)) {
      if (name != kProjectManifest && name != ".jsb-unpacked.json") text += concat(name, '=', bytes, ' ');
    }
    return text;
  }

  void record(const AssetsManager::Event& event) {
    if (event.code == Code::UpdateProgression) return;
    events += concat(events.empty() ? "" : " ", static_cast<int>(event.code));
    if (!event.message.empty()) messages += event.message + '\n';
  }

  std::string storage;
  FileUtils files;
  Network network;
  EventLoop loop;
  std::shared_ptr<AssetsManager> manager;
  std::string events;
  std::string messages;
};

}  // namespace jsb::testing
