#pragma once

#include "app/rehearse/InstalledUpdate.h"
#include "host/Verdict.h"
#include "runtime/update/AssetsManager.h"

namespace jsb {

/// The name of the package's manifest: project.manifest at its root, else the only one that lists assets.
/// Throws jsb::Error if there is none, or several.
std::string findPackagedManifest(FileUtils& files);

/// Installs the update in a folder as a game would from its server, but checks every size and hash. It prints what
/// changes, and tells the verdict what is wrong. The URLs stay served, since the game's own updater will look too.
class TrialUpdate {
 public:
  TrialUpdate(const UpdateServices& services, const std::string& storagePath, std::string updateFolder,
              Verdict& verdict);

  /// Nothing if it did not install. Throws jsb::Error if the package's manifest cannot be used.
  std::optional<InstalledUpdate> run(const std::string& packagedManifest);

 private:
  void fail(std::string message) { _verdict.add({Problem::Kind::BadUpdate, std::move(message)}); }
  void serve(const std::string& url, const std::string& name);
  void serveManifests(const Manifest& manifest);
  void finishWork();
  void onEvent(const AssetsManager::Event& event);
  void judgeAsset(const AssetsManager::Event& event);
  std::string sourceOf(const Asset& asset) const;
  void printChanges(const std::string& localVersion, const ManifestDiff& diff) const;
  void warnOfUnchangedFiles(const ManifestDiff& diff) const;

  std::string _folder;
  Verdict& _verdict;
  Manifest _update;
  Network& _network;
  EventLoop& _loop;
  std::shared_ptr<AssetsManager> _manager;
  bool _warnedOfSize = false;
};

}  // namespace jsb
