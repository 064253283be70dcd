#include <jsb/sebind.h>

#include "bindings/KnownFaults.h"
#include "bindings/Parts.h"
#include "runtime/base/Attempt.h"
#include "runtime/update/AssetsManager.h"
#include "runtime/update/LocalManifest.h"

namespace sebind {

/// As a verify callback sees it, which is while it is being downloaded.
template <>
struct Converter<jsb::Asset> {
  static se::Value to(const jsb::Asset& asset) {
    return object_()
        .value("md5", asset.md5)
        .value("path", asset.path)
        .value("compressed", asset.compressed)
        .value("size", asset.size)
        .value("downloadState", 1);
  }
};

}  // namespace sebind

namespace jsb {
namespace {

using ManagerPtr = std::shared_ptr<AssetsManager>;
using UpdateProgress = AssetsManager::Progress;

/// jsb.EventAssetsManager. Its numbers are read live from the manager.
struct UpdateEvent : AssetsManager::Event {
  ManagerPtr manager;
};

template <auto Field, class Owner>
auto fieldOf(Owner& self) {
  return self.*Field;
}

const AssetsManager& managerOf(const AssetsManager& manager) { return manager; }
const AssetsManager& managerOf(const UpdateEvent& event) { return *event.manager; }

template <auto Field, class Owner>
double progressOf(Owner& self) {
  return static_cast<double>(managerOf(self).progress().*Field);
}

/// NaN while the whole is 0, as in Cocos.
template <auto Part, auto Whole>
double fractionOf(UpdateEvent& event) {
  return progressOf<Part>(event) / progressOf<Whole>(event);
}

template <class Owner>
sebind::class_<Owner>& bindProgress(sebind::class_<Owner>& cls) {
  return cls.function("isResuming", [](Owner& self) { return managerOf(self).isResuming(); })
      .function("getTotalBytes", progressOf<&UpdateProgress::totalBytes, Owner>)
      .function("getDownloadedBytes", progressOf<&UpdateProgress::downloadedBytes, Owner>)
      .function("getTotalFiles", progressOf<&UpdateProgress::totalFiles, Owner>)
      .function("getDownloadedFiles", progressOf<&UpdateProgress::settledFiles, Owner>);
}

/// A manifest that cannot be read is left as it was, as in Cocos, and the reason is logged.
void assignManifest(Manifest& manifest, const std::function<Manifest()>& read) {
  if (const auto failure = failureOf([&] { manifest = read(); })) logWarning(*failure);
}

void parseManifestText(Manifest& manifest, const std::string& text, const std::string& root) {
  assignManifest(manifest, [&] { return Manifest::parse(text, root, "the text given to jsb.Manifest"); });
}

void bindManifest(se::Object* ns, FileUtils& files) {
  const auto parseFile = [&files](Manifest& manifest, const std::string& path) {
    if (!path.empty()) assignManifest(manifest, [&] { return readManifest(files, path); });
  };
  const auto make = [parseFile](const std::optional<std::string>& pathOrText, const std::optional<std::string>& root) {
    auto manifest = std::make_shared<Manifest>();
    root ? parseManifestText(*manifest, pathOrText.value_or(""), *root) : parseFile(*manifest, pathOrText.value_or(""));
    return manifest;
  };
  sebind::class_<Manifest>("Manifest")
      .constructor(make)
      .function("parseFile", parseFile)
      .function("parseJSONString", parseManifestText)
      .function("isLoaded", fieldOf<&Manifest::loaded, Manifest>)
      .function("isVersionLoaded", fieldOf<&Manifest::loaded, Manifest>)
      .function("getVersion", fieldOf<&Manifest::version, Manifest>)
      .function("getPackageUrl", fieldOf<&Manifest::packageUrl, Manifest>)
      .function("getManifestFileUrl", fieldOf<&Manifest::remoteManifestUrl, Manifest>)
      .function("getVersionFileUrl", fieldOf<&Manifest::remoteVersionUrl, Manifest>)
      .function("getManifestRoot", fieldOf<&Manifest::root, Manifest>)
      .function("getSearchPaths", &Manifest::fullSearchPaths)
      .function("isUpdating", fieldOf<&Manifest::updating, Manifest>)
      .function("setUpdating", [](Manifest& manifest, bool updating) { manifest.updating = updating; })
      .install(ns);
}

void bindUpdateEvent(se::Object* ns) {
  sebind::class_<UpdateEvent> event("EventAssetsManager");
  bindProgress(event)
      .function("getEventCode", fieldOf<&UpdateEvent::code, UpdateEvent>)
      .function("getAssetId", fieldOf<&UpdateEvent::assetId, UpdateEvent>)
      .function("getMessage", fieldOf<&UpdateEvent::message, UpdateEvent>)
      .function("getCURLECode", fieldOf<&UpdateEvent::errorCode, UpdateEvent>)
      .function("getCURLMCode", fieldOf<&UpdateEvent::internalCode, UpdateEvent>)
      .function("getAssetsManagerEx", fieldOf<&UpdateEvent::manager, UpdateEvent>)
      .function("getPercent", fractionOf<&UpdateProgress::downloadedBytes, &UpdateProgress::totalBytes>)
      .function("getPercentByFile", fractionOf<&UpdateProgress::settledFiles, &UpdateProgress::totalFiles>)
      .install(ns);
}

/// Games return differences of parsed numbers, so anything else, NaN included, counts as 0.
void setScriptCompare(AssetsManager& manager, std::function<se::Value(std::string, std::string)> compare) {
  if (!compare) return manager.setVersionCompareHandle(nullptr);
  manager.setVersionCompareHandle([compare = std::move(compare)](const std::string& local, const std::string& other) {
    const se::Value result = compare(local, other);
    const double order = result.isNumber() || result.isBoolean() ? result.toNumber() : 0;
    return order <= -1 ? -1 : static_cast<int>(order >= 1);
  });
}

void bindAssetsManager(se::Object* ns, const UpdateServices& services, const HostLink& link) {
  const auto newest = std::make_shared<const AssetsManager*>();
  const auto noteWork = [newest, &link](const AssetsManager& manager) {
    if (&manager != *newest)
      warnOfKnownFault(link, KnownFault::OlderUpdater, "the updater of " + manager.getStoragePath());
  };
  const auto setEventCallback = [noteWork](AssetsManager& self,
                                           std::function<void(std::shared_ptr<UpdateEvent>)> callback) {
    self.setEventCallback([noteWork, &self, callback = std::move(callback)](const AssetsManager::Event& event) {
      noteWork(self);
      if (callback) callback(std::make_shared<UpdateEvent>(UpdateEvent{event, self.shared_from_this()}));
    });
  };
  const auto make = [services, newest, setEventCallback](
                        const std::string& manifestPath, const std::string& storagePath,
                        std::optional<std::function<se::Value(std::string, std::string)>> compare) {
    auto manager = std::make_shared<AssetsManager>(services, storagePath);
    *newest = manager.get();
    setEventCallback(*manager, nullptr);
    setScriptCompare(*manager, std::move(compare).value_or(nullptr));
    if (!manifestPath.empty()) manager->loadLocalManifest(manifestPath);
    return manager;
  };
  const auto loadLocal = [](AssetsManager& self, Manifest& manifest, const std::string& storagePath) {
    return self.loadLocalManifest(std::make_shared<Manifest>(manifest), storagePath);
  };
  const auto loadRemote = [](AssetsManager& self, Manifest& manifest) {
    return self.loadRemoteManifest(std::make_shared<Manifest>(manifest));
  };
  sebind::class_<AssetsManager> manager("AssetsManager");
  bindProgress(manager)
      .constructor(make)
      .staticFunction("create", make)
      .function("loadLocalManifest",
                [](AssetsManager& self, const std::string& path) { return self.loadLocalManifest(path); })
      .function("loadLocalManifest", loadLocal)
      .function("loadRemoteManifest", loadRemote)
      .function("checkUpdate", &AssetsManager::checkUpdate)
      .function("prepareUpdate", &AssetsManager::prepareUpdate)
      .function("update", &AssetsManager::update)
      .function("downloadFailedAssets", &AssetsManager::downloadFailedAssets)
      .function("cancelUpdate", &AssetsManager::cancelUpdate)
      .function("setEventCallback", setEventCallback)
      .function("setVersionCompareHandle", setScriptCompare)
      .function("setVerifyCallback", &AssetsManager::setVerifyCallback)
      .function("setMaxConcurrentTask", &AssetsManager::setMaxConcurrentTask)
      .function("getMaxConcurrentTask", &AssetsManager::getMaxConcurrentTask)
      .function("getState", &AssetsManager::getState)
      .function("getStoragePath", &AssetsManager::getStoragePath)
      .function("getLocalManifest", &AssetsManager::getLocalManifest)
      .function("getRemoteManifest", &AssetsManager::getRemoteManifest)
      .install(ns);
}

}  // namespace

void registerHotUpdate(EmbeddedModules& modules, se::Object* global, const Services& services) {
  modules.provide("hot-update", [&] {
    se::Value classes = sebind::makeObject();
    bindManifest(classes.toObject(), services.files);
    bindUpdateEvent(classes.toObject());
    bindAssetsManager(classes.toObject(), {services.files, services.network, services.loop, services.scriptKey},
                      services.link);
    return classes;
  });
  modules.expose(jsbNamespace(global).toObject(), {"Manifest", "AssetsManager", "EventAssetsManager"},
                 "net/hot-update.js");
}

}  // namespace jsb
