#include "host/AppLimits.h"

#include "host/AndroidApp.h"
#include "host/Application.h"
#include "runtime/base/Attempt.h"

namespace jsb {
namespace {

/// A rehearsal fetches its update before any script has told the version. A script that cannot be read is for the boot
/// to report.
std::string creatorVersionOf(Application& application) {
  const HostLink& link = application.phone().link;
  const std::string& engine = application.game().profile.engineBundle;
  std::string version = link.creatorVersion;
  if (version.empty() && !engine.empty())
    version = valueOr(version, [&] { return BuildProfile::declaredVersion(application.scripts().read(engine)); });
  return version.empty() ? std::string(link.assumedVersion) : version;
}

/// Android leaves it to each client to ask whether plain HTTP is permitted. Its own does, and so does OkHttp, which
/// took the place of Apache's client for downloads and later of libwebsockets.
const char* firstVersionToAsk(Request::Client client) {
  using enum Request::Client;
  return client == Downloader ? "2.2" : client == WebSocket ? "3.5" : "0";
}

}  // namespace

void applyAppLimits(Application& application) {
  Phone& phone = application.phone();
  const std::shared_ptr<AndroidApp> app = application.game().phone.androidApp();
  if (!app) return;
  // A test may choose another platform for each boot.
  const auto isAndroid = [&phone] { return phone.options.device.platform.os == "Android"; };
  phone.link.findJavaLack = std::bind_front(&AndroidApp::findJavaLack, app);
  phone.network.onForbidden = [&phone](const std::string& message) { phone.link.onRefusal(message); };
  phone.network.gateFor = [&application, app, isAndroid, version = std::string()](Request::Client client) mutable {
    if (version.empty()) version = creatorVersionOf(application);
    return isAndroid() ? app->gateFor(compareVersions(version, firstVersionToAsk(client)) >= 0) : nullptr;
  };
}

}  // namespace jsb
