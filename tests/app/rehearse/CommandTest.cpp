#include <sys/stat.h>

#include "tests/device/Encrypt.h"
#include "tests/runtime/update/Release.h"
#include "tests/support/Checks.h"
#include "tests/support/Process.h"

using namespace jsb;
using namespace jsb::testing;

namespace {

const std::string kRestorePaths = R"(
  const saved = localStorage.getItem('HotUpdateSearchPaths');
  if (saved) jsb.fileUtils.setSearchPaths(JSON.parse(saved));
)";

/// Updates itself as Cocos' guide has it, then restarts.
const std::string kSelfUpdate = R"(
  const manager = new jsb.AssetsManager('project.manifest', jsb.fileUtils.getWritablePath() + 'remote');
  manager.setEventCallback((event) => {
    if (event.getEventCode() !== jsb.EventAssetsManager.UPDATE_FINISHED) return;
    const paths = [...manager.getLocalManifest().getSearchPaths(), ...jsb.fileUtils.getSearchPaths()];
    localStorage.setItem('HotUpdateSearchPaths', JSON.stringify(paths));
    jsb.fileUtils.setSearchPaths(paths);
    __restartVM();
  });
  manager.update();
)";

struct TwoBuilds {
  TwoBuilds() {
    ship({});
    release({});
  }

  /// Each takes what differs from the usual build.
  void ship(Tree files) {
    files.insert({{"main.js", main}, {"a.js", "console.log('one')"}, {"old.txt", "old"}});
    publish(scratch, "package", "1.0", files);
  }
  Manifest release(Tree files, const std::string& version = "1.1") {
    files.insert({{"main.js", main}, {"a.js", "console.log('two')"}, {"new.txt", "new"}});
    return publish(scratch, "update", version, files);
  }

  Outcome rehearse(Arguments options = {}, const std::string& package = "package") const {
    options.insert(options.begin(), {"rehearse", scratch / package, scratch / "update"});
    return runJsb(options);
  }
  std::string failure(const Arguments& options = {}) const {
    const Outcome outcome = rehearse(options);
    BOOST_TEST(outcome.status == 1, outcome.err);
    return outcome.err;
  }
  Outcome play(const Arguments& more = {}) const {
    Arguments options{"run", scratch / "package", "--serve", kUpdateUrl + "=" + scratch / "update"};
    options.insert(options.end(), more.begin(), more.end());
    return runJsb(options);
  }

  Scratch scratch;
  std::string main = kRestorePaths + "require('a.js');";
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(scripts, TwoBuilds)

BOOST_AUTO_TEST_CASE(see_manifests) {
  const Outcome outcome = runScript(R"(
    const text = '{"version":"2","packageUrl":"p","remoteManifestUrl":"m","remoteVersionUrl":"v","searchPaths":["a","b"]}';
    const manifest = new jsb.Manifest(text, '/root');
    console.log(manifest.isLoaded(), manifest.getVersion(), manifest.getPackageUrl(), manifest.getManifestFileUrl(),
      manifest.getVersionFileUrl(), manifest.getManifestRoot(), manifest.getSearchPaths().join());
    const file = new jsb.Manifest('d/m');
    file.setUpdating(true);
    console.log(file.getManifestRoot(), file.isVersionLoaded(), file.isUpdating());
    console.log(new jsb.Manifest().isLoaded(), new jsb.Manifest('none').isLoaded(), new jsb.Manifest('[', '').isLoaded());)",
                                    {}, {{"d/m", "\xEF\xBB\xBF{}"}});
  BOOST_TEST(outcome.out == "true 2 p/ m v /root/ /root/,/root/b/,/root/a/\nd/ true true\nfalse false false\n");
  BOOST_TEST(contains(outcome.err, "none: no such manifest"));
}

BOOST_AUTO_TEST_CASE(see_states_events_and_progress) {
  ship({{"main.js", R"(
    const { State } = jsb.AssetsManager;
    let manager = new jsb.AssetsManager('', jsb.fileUtils.getWritablePath() + 'remote', (a, b) => (a - b) * 100);
    console.log(manager.getState() === State.UNINITED, manager.loadLocalManifest('project.manifest'),
      manager.getMaxConcurrentTask(), manager.getRemoteManifest(), manager.getStoragePath().endsWith('/remote/'));
    manager.setVerifyCallback((path, asset) => jsb.fileUtils.getFileSize(path) === asset.size && asset.path);
    manager.setEventCallback((event) => {
      const self = event.getAssetsManagerEx();
      console.log(event.getEventCode(), self.getState(), event.getAssetId() || '-', event.getPercent(),
        event.getPercentByFile(), `${event.getDownloadedBytes()}/${event.getTotalBytes()}`);
      if (event.getEventCode() === jsb.EventAssetsManager.NEW_VERSION_FOUND) self.update();
    });
    manager.checkUpdate();
    manager = null;
    jsb.garbageCollect();)"}});
  publish(scratch, "update", "1.1", {{"x", "1"}, {"y", "234"}});
  BOOST_TEST(play().out == R"(true true 32 null true
5 3 @version NaN NaN 0/0
5 6 @manifest NaN NaN 0/0
3 9 - 0 0 0/4
5 10 - 0 0 0/4
5 10 x 0.25 0 1/4
5 10 - 0.25 0.5 1/4
6 10 x 0.25 0.5 1/4
5 10 y 1 0.5 4/4
5 10 - 1 1 4/4
6 10 y 1 1 4/4
8 12 - 1 1 4/4
)");
}

BOOST_AUTO_TEST_CASE(update_themselves_and_keep_the_update_for_the_next_start) {
  ship({{"main.js", main + kSelfUpdate}});
  BOOST_TEST(play({"--writable", scratch / "phone"}).out == "one\ntwo\n");
  BOOST_TEST(play({"--writable", scratch / "phone"}).out == "two\n");
}

BOOST_AUTO_TEST_CASE(take_an_update_only_under_their_own_key) {
  ship({{"main.js", main + kSelfUpdate}, {"a.jsc", encryptScript("console.log('one')", "A")}});
  release({{"a.jsc", encryptScript("console.log('two')", "B")}});
  BOOST_TEST(play({"--key", "A"}).out == "one\n");
  release({{"a.jsc", encryptScript("console.log('two')", "A")}});
  BOOST_TEST(play({"--key", "A"}).out == "one\ntwo\n");
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_FIXTURE_TEST_SUITE(commands, TwoBuilds)

BOOST_AUTO_TEST_CASE(a_good_update_is_listed_and_booted) {
  BOOST_TEST(runJsb({"manifest", scratch / "update", "--version", "1.10", "--url", kUpdateUrl + "v2"}).status == 0);
  scratch.writeApk("game.apk", readTree(scratch / "package"));
  const Outcome outcome = rehearse({}, "game.apk");
  BOOST_TEST(outcome.out == R"(Version 1.0 to 1.10
  added    new.txt (3 bytes)
  changed  a.js (18 bytes)
  removed  old.txt
1 added, 1 changed, 1 removed; 21 bytes to download
two
)");
  BOOST_TEST(outcome.err == "The rehearsal passed\n");
  BOOST_TEST(outcome.status == 0);
}

BOOST_AUTO_TEST_CASE(a_missing_or_damaged_file_fails) {
  Manifest manifest = release({{"b\x1b.txt", "b"}, {"c.zip", "no zip"}});
  manifest.assets["b\x1b.txt"].size = 7;
  scratch.writeFolder("update", {{"project.manifest", formatManifest(manifest)}, {"a.js", "console.log('2!!')"}});
  std::filesystem::remove(scratch / "update/new.txt");
  const std::string errors = failure({"--report", scratch / "report.json"});
  BOOST_TEST(contains(errors, "error: a.js: wrong hash"));
  BOOST_TEST(contains(errors, "error: b\\x1b.txt: wrong size: it has 1 byte, but the manifest says 7"));
  BOOST_TEST(contains(errors, "error: c.zip: cannot unzip"));
  BOOST_TEST(contains(errors, "error: new.txt: the manifest lists it, but it is missing"));
  BOOST_TEST(contains(scratch.read("report.json"), "a.js: wrong hash"));

  std::filesystem::remove(scratch / "update/project.manifest");
  BOOST_TEST(contains(failure(), "update/project.manifest: No such file"));
}

BOOST_AUTO_TEST_CASE(a_file_that_only_other_players_need_is_a_warning) {
  std::filesystem::remove(scratch / "update/main.js");
  const Outcome outcome = rehearse();
  BOOST_TEST(contains(outcome.err, "warning: 1 file that this game has already would fail"));
  BOOST_TEST(outcome.status == 0);

  BOOST_REQUIRE(mkfifo((scratch / "update/main.js").c_str(), 0600) == 0);
  BOOST_TEST(contains(rehearse().err, "main.js: it is not a regular file"));
}

BOOST_AUTO_TEST_CASE(a_manifest_with_no_package_url_fails_once) {
  scratch.write("update/project.manifest", R"({"version": "2", "assets": {"a.js": {}, "new.txt": {}}})");
  BOOST_TEST(
      failure() ==
      "error: " +
          scratch / "update/project.manifest: its packageUrl, '', is not an HTTP or HTTPS URL\nThe rehearsal failed\n");
}

BOOST_AUTO_TEST_CASE(a_size_that_is_no_integer_is_a_warning) {
  scratch.write("update/project.manifest",
                R"({"version": "2", "packageUrl": "http://update.test", "assets": {"a.js": {"size": "18"}}})");
  const Outcome outcome = rehearse();
  BOOST_TEST(contains(outcome.err, "warning: a.js: the manifest gives no size as an integer"));
  BOOST_TEST(outcome.status == 0);
}

BOOST_AUTO_TEST_CASE(a_manifest_that_cannot_be_meant_is_a_warning) {
  const auto warningFor = [&](const std::string& keys) {
    scratch.write("update/project.manifest", R"({"packageUrl": "http://update.test", )" + keys + "}");
    return rehearse().err;
  };
  BOOST_TEST(
      contains(warningFor(R"("version": 2, "assets": {})"), "project.manifest: it gives no version as a string"));
  BOOST_TEST(contains(warningFor(R"("version": "2", "assets": [])"), "project.manifest: it has no assets object"));
  scratch.write("update/a b", "");
  BOOST_TEST(contains(warningFor(R"("version": "2", "assets": {"a%20b": {}})"), "will not find it as a b"));
}

BOOST_AUTO_TEST_CASE(a_version_that_is_not_newer_fails) {
  scratch.write("update/version.manifest", R"({"version": "1"})");
  BOOST_TEST(contains(failure(), R"(version.manifest: version "1" is not newer than the game's "1.0")"));
  release({}, "0.9");
  std::filesystem::remove(scratch / "update/version.manifest");
  BOOST_TEST(contains(failure(), R"(project.manifest: version "0.9" is not newer)"));
}

BOOST_AUTO_TEST_CASE(the_update_goes_to_the_folder_that_main_js_names) {
  main = "jsb.fileUtils.addSearchPath(jsb.fileUtils.getWritablePath() + 'patch', true); require('a.js');";
  ship({});
  release({});
  const Outcome outcome = rehearse();
  BOOST_TEST(outcome.status == 0, outcome.err);
  BOOST_TEST((outcome.out.ends_with("two\n") && !contains(outcome.out, "one")), outcome.out);
}

BOOST_AUTO_TEST_CASE(a_file_that_the_game_does_not_see_fails) {
  ship({{"a.jsc", encryptScript("", "key")}});
  BOOST_TEST(
      contains(failure({"--key", "key"}), "a.js: the game does not see this updated file: @assets/a.jsc hides it"));

  // Its own updater would hide the fault, until the next cold start.
  main = "require('a.js');" + kSelfUpdate;
  ship({});
  release({});
  BOOST_TEST(contains(failure(), "new.txt: the game does not see this updated file: main.js never restores"));

  main = "require('a.js');" + kRestorePaths;
  ship({});
  release({{"main.js", "// changed"}});
  const std::string errors = failure();
  BOOST_TEST(contains(errors, "@assets/a.js runs before main.js has restored the search paths"));
  BOOST_TEST(contains(errors, "error: main.js: the game does not see"));
}

BOOST_AUTO_TEST_CASE(an_update_whose_code_never_runs_fails) {
  main = kRestorePaths + "require('src/settings.1a2b3.js');";
  ship({{"src/settings.1a2b3.js", "require('a.js');"}});
  const std::string stale =
      "src/settings.4c5d6.js: this updated script never runs, because the game still runs src/settings.1a2b3.js";
  release({{"src/settings.4c5d6.js", ";"}});
  BOOST_TEST(contains(failure(), stale));
  // A build folder that was not cleaned has both.
  release({{"src/settings.4c5d6.js", ";"}, {"src/settings.1a2b3.js", "require('a.js');"}});
  BOOST_TEST(contains(failure(), stale));

  publish(scratch, "update", "1.1", {{"jsb-link/a.js", ";"}});
  BOOST_TEST(contains(failure(), "none of the update's scripts ran, such as jsb-link/a.js; the game still ran "));
}

BOOST_AUTO_TEST_CASE(a_game_that_finds_the_new_name_passes_and_a_script_that_was_not_reached_is_a_warning) {
  main = kRestorePaths + "require(jsb.fileUtils.getStringFromFile('name.txt'));";
  ship({{"name.txt", "b.1a2b3.js"}, {"b.1a2b3.js", ";"}});
  release({{"name.txt", "b.4c5d6.js"}, {"b.4c5d6.js", ";"}});
  BOOST_TEST(rehearse().err == "The rehearsal passed\n");

  release({{"name.txt", "b.1a2b3.js"}, {"b.1a2b3.js", ";"}});
  BOOST_TEST(rehearse().err ==
             "warning: none of the update's scripts ran, such as a.js, so the rehearsal says nothing about them\nThe "
             "rehearsal passed\n");
}

BOOST_AUTO_TEST_CASE(a_manifest_that_names_another_server_fails) {
  const auto releaseWith = [&](std::string Manifest::*key, const std::string& url) {
    Manifest manifest = release({});
    manifest.*key = url;
    scratch.write("update/project.manifest", formatManifest(manifest));
  };
  releaseWith(&Manifest::remoteManifestUrl, "http://localhost:8080/project.manifest");
  BOOST_TEST(contains(failure(), "its remoteManifestUrl, http://localhost:8080/project.manifest, is on another host"));
  BOOST_TEST(rehearse({"--ignore-error", "another host"}).status == 0);
  releaseWith(&Manifest::remoteVersionUrl, "https://staging.test/version.manifest");
  BOOST_TEST(contains(failure(), "its remoteVersionUrl, https://staging.test/"));
  releaseWith(&Manifest::packageUrl, "http://127.0.0.1/");
  BOOST_TEST(contains(failure(), "its packageUrl, http://127.0.0.1/"));

  releaseWith(&Manifest::packageUrl, "https://cdn.test/");
  const Outcome moved = rehearse();
  BOOST_TEST(contains(moved.err, "warning: " + scratch / "update/project.manifest: its packageUrl"));
  BOOST_TEST(moved.status == 0);
  releaseWith(&Manifest::remoteManifestUrl, "");
  BOOST_TEST(contains(rehearse().err, "it has no remoteManifestUrl"));
}

BOOST_AUTO_TEST_CASE(another_version_of_the_engine_is_a_warning) {
  ship({{"src/cocos2d-jsb.js", "const engineVersion = '2.3.4'; cc.ENGINE_VERSION = engineVersion;"}});
  release({{"src/cocos2d-jsb.9f8e7.jsc", encryptScript("cc.ENGINE_VERSION=\"2.4.11\"", "key")}});
  BOOST_TEST(
      contains(rehearse({"--key", "key"}).err,
               "the engine's version from 2.3.4 to 2.4.11, but a phone keeps the native code of 2.3.4 and its V8 7.5"));
  release({{"src/cocos2d-jsb.js", "cc.ENGINE_VERSION = '2.3.4'; // with other modules"}});
  BOOST_TEST(lacks(rehearse().err, "engine"));
}

BOOST_AUTO_TEST_CASE(a_script_under_another_key_fails) {
  release({{"unused.jsc", encryptScript("run();", "B")}});
  const std::string errors = failure({"--key", "A"});
  BOOST_TEST(contains(errors, "error: unused.jsc: "));
  BOOST_TEST(contains(errors, "key"));
}

BOOST_AUTO_TEST_CASE(a_game_that_breaks_fails) {
  release({{"a.js", "setTimeout(() => missing(), 50);"}});
  const std::string errors = failure();
  BOOST_TEST(contains(errors, "missing is not defined"));
  BOOST_TEST(contains(errors, "hot-update/a.js:1"));
  BOOST_TEST(contains(errors, "the game does not pass after the update"));
}

BOOST_AUTO_TEST_CASE(an_earlier_install_is_the_start_and_stays_as_it_was) {
  main += kSelfUpdate;
  ship({});
  release({});
  play({"--writable", scratch / "phone"});
  std::filesystem::rename(scratch / "phone", scratch / "pulled");
  const Tree before = readTree(scratch / "pulled");
  BOOST_TEST(contains(failure({"--writable", scratch / "pulled"}), "is not newer than the game's \"1.1\""));

  release({{"new.txt", "newer"}}, "1.2");
  const Outcome outcome = rehearse({"--writable", scratch / "pulled"});
  BOOST_TEST(
      outcome.out ==
      "Version 1.1 to 1.2\n  changed  new.txt (5 bytes)\n0 added, 1 changed, 0 removed; 5 bytes to download\ntwo\n");
  BOOST_TEST(outcome.status == 0);
  BOOST_TEST((readTree(scratch / "pulled") == before));
}

BOOST_AUTO_TEST_CASE(a_renamed_manifest_is_found_unless_there_are_several) {
  scratch.write("package/native/75/uuid.manifest", scratch.read("package/project.manifest"));
  std::filesystem::remove(scratch / "package/project.manifest");
  BOOST_TEST(rehearse().status == 0);

  scratch.write("package/second.manifest", R"({"assets": {}})");
  const Outcome unsure = rehearse();
  BOOST_TEST(contains(unsure.err, "name its own with --manifest\n  native/75/uuid.manifest\n  second.manifest"));
  BOOST_TEST(unsure.status == 2);
  BOOST_TEST(rehearse({"--manifest", "native/75/uuid.manifest"}).status == 0);
}

BOOST_AUTO_TEST_CASE(an_unusable_call_exits_with_two) {
  BOOST_TEST(runJsb({"rehearse", scratch / "package", scratch / "none"}).status == 2);
  BOOST_TEST(rehearse({"--manifest", "none"}).status == 2);
  BOOST_TEST(rehearse({"--writable", scratch / "none"}).status == 2);
  BOOST_TEST(runJsb({"manifest", scratch / "none", "--version", "1", "--url", kUpdateUrl}).status == 2);
  BOOST_TEST(runJsb({"manifest", scratch / "update", "--version", "1"}).status == 2);
}

BOOST_AUTO_TEST_SUITE_END()
