// What lies beside the game in an APK, an AAB or a set of split APKs.

#include <elf.h>

#include <nlohmann/json.hpp>

#include "tests/host/Apps.h"
#include "tests/host/Dex.h"
#include "tests/runtime/update/Release.h"

using namespace jsb;
using namespace jsb::testing;

namespace {

constexpr const char* kInternet = R"(<uses-permission android:name="android.permission.INTERNET"/>)";
constexpr const char* kNamesEngine = R"(<meta-data android:name="android.app.lib_name" android:value="cocos"/>)";
constexpr const char* kJavaString = "Ljava/lang/String;";

std::string targeting(int sdk) { return concat(kInternet, R"(<uses-sdk android:targetSdkVersion=")", sdk, "\"/>"); }

/// The messages of the report's errors, a line for each.
std::string faultsOfApp(const Tree& files, Arguments call = {"run", "--frames", "5"}) {
  const Scratch scratch;
  call.insert(call.end(), {scratch.writeZip("game.apk", files), "--report", scratch / "report.json"});
  const Outcome outcome = runJsb(call);
  const auto report = nlohmann::json::parse(scratch.read("report.json"));
  std::string faults;
  for (const nlohmann::json& error : report["errors"]) faults += error["message"].get<std::string>() + '\n';
  BOOST_TEST(outcome.status == (faults.empty() ? 0 : 1), outcome.err);
  return faults;
}

/// Moves an APK's files to where an AAB has them.
Tree asBundle(const Tree& apk) {
  Tree bundle;
  for (const auto& [name, bytes] : apk)
    bundle[concat("base/",
                  name == "AndroidManifest.xml" ? "manifest/"
                  : name.ends_with(".dex")      ? "dex/"
                                                : "",
                  name)] = bytes;
  return bundle;
}

Tree gameOfVersion(std::string_view version, std::string_view code) {
  Tree game = smallGame(code);
  replaceIn(game["src/engine.js"], "2.4.0-tiny", version);
  return game;
}

std::string getting(std::string_view url) {
  return concat("{ const request = new XMLHttpRequest(); request.open('GET', '", url, "'); request.send(); }");
}

std::string libraryAlignedTo(std::uint64_t alignment, char elfClass = ELFCLASS64) {
  Elf64_Ehdr header{};
  std::ranges::copy(std::string(ELFMAG) + elfClass, header.e_ident);
  header.e_phoff = sizeof header;
  header.e_phnum = 2;
  const std::array<Elf64_Phdr, 2> segments{{{PT_DYNAMIC, 0, 0, 0, 0, 0, 0, 8}, {PT_LOAD, 0, 0, 0, 0, 0, 0, alignment}}};
  return std::string(reinterpret_cast<const char*>(&header), sizeof header)
      .append(reinterpret_cast<const char*>(segments.data()), sizeof segments);
}

Tree javaApp(const std::string& code) {
  return within(
      "assets/", smallGame(code),
      {{"AndroidManifest.xml", manifestWith("")},
       {"classes.dex", dexOf({{"org/game/AppActivity",
                               "org/lib/Base",
                               {{"pay", {"V", kJavaString, "I"}}, {"pay", {"Z"}}, {"onResume", {"V"}, false}}},
                              {"org/game/Orphan", "org/gone/Parent"},
                              {"org/game/Worker", "java/lang/Thread"}})},
       {"classes2.dex", dexOf({{"org/lib/Base", "android/app/Activity", {{"channel", {kJavaString}}}}})}});
}

}  // namespace

BOOST_AUTO_TEST_CASE(a_java_call_fails_if_the_dex_files_lack_its_method) {
  const auto calling = [](std::string_view call) { return concat("jsb.reflection.callStaticMethod(", call, ");"); };
  std::string sound;
  for (const char* call :
       {"'org/game/AppActivity', 'pay', '(Ljava/lang/String;I)V', 'gems', 5", "'org.game.AppActivity', 'pay', '()Z'",
        "'org/game/AppActivity', 'channel', '()Ljava/lang/String;'", "'org/game/Worker', 'yield', '()V'",
        "'android/os/Process', 'myPid', '()I'"})
    sound += calling(call);
  BOOST_TEST(faultsOfApp(javaApp(sound)) == "");
  BOOST_TEST(faultsOfApp(asBundle(javaApp(sound))) == "");

  for (const auto& [call, cause] : std::vector<std::pair<std::string, std::string>>{
           {"'org/game/Ads', 'show', '()V'", "org/game/Ads.show, since the app's dex files have no such class"},
           {"'android/support/Gone', 'show', '()V'", "have no such class"},
           {"'org/game/AppActivity', 'share', '()V'", "that class has no such method"},
           {"'org/game/AppActivity', 'channel', '()I'", "signature is ()Ljava/lang/String;, not ()I"},
           {"'org/game/AppActivity', 'onResume', '()V'", "that method is not static"},
           {"'org/game/Orphan', 'show', '()V'", "no org/gone/Parent, which it extends"}}) {
    BOOST_TEST(contains(faultsOfApp(javaApp(calling(call))), cause));
    BOOST_TEST(contains(faultsOfApp(asBundle(javaApp(calling(call)))), cause));
  }
}

BOOST_AUTO_TEST_CASE(in_creator_3_a_lost_method_is_one_fault_whether_or_not_its_throw_is_caught) {
  const std::string call = "jsb.reflection.callStaticMethod('org/game/Ads', 'show', '()V');";
  for (const std::string& code : {call, "try {" + call + "} catch {}"}) {
    const Tree game = smallCreator3Game("Promise.resolve().then(() => {" + code + "});");
    BOOST_TEST(faultsOfApp(within("assets/", game, {{"classes.dex", dexOf({})}})) ==
               "jsb.reflection: a phone refuses the call of org/game/Ads.show, since the app's dex files have no such "
               "class\n");
  }
}

BOOST_AUTO_TEST_CASE(a_prelude_that_answers_for_java_hides_no_lost_method) {
  const Scratch scratch;
  const Tree app = javaApp(R"(
    const ask = (method) => jsb.reflection.callStaticMethod('org/game/AppActivity', method, '()Z');
    if (ask('pay') !== 'answered') console.error('no answer');
    ask('gone');)");
  const std::string prelude =
      scratch.write("java.js", "JavascriptJavaBridge.prototype.callStaticMethod = () => 'answered';");
  BOOST_TEST(faultsOfApp(app, {"run", "--prelude", prelude, "--frames", "5"}) ==
             "jsb.reflection: a phone refuses the call of org/game/AppActivity.gone, since that class has no such "
             "method in the app's dex files\n");
}

BOOST_AUTO_TEST_CASE(java_that_is_absent_damaged_or_packed_is_not_judged) {
  const Tree app = javaApp("jsb.reflection.callStaticMethod('org/game/Ads', 'show', '()V');");
  BOOST_TEST(faultsOfApp(app, {"run", "--frames", "1", "--ignore-error", "Ads.show"}) == "");
  Tree changed = app;
  changed["classes2.dex"].resize(130);
  BOOST_TEST(faultsOfApp(changed) == "");
  std::erase_if(changed, [](const auto& file) { return file.first.ends_with(".dex"); });
  BOOST_TEST(faultsOfApp(changed) == "");
  changed["classes.dex"] = dexOf({{"com/stub/StubApp", "android/app/Application"}});
  changed["AndroidManifest.xml"] =
      manifestWith(R"(<activity android:name=".AppActivity"/>)", R"(android:name="com.stub.StubApp")");
  const Scratch scratch;
  const Outcome packed = runJsb({"run", scratch.writeZip("game.apk", changed), "--frames", "1"});
  BOOST_TEST(packed.status == 0);
  BOOST_TEST(contains(packed.err, "the dex files lack org.example.game.AppActivity, so the app seems to be packed"));
}

BOOST_AUTO_TEST_CASE(each_client_needs_the_permission_and_only_some_ask_about_plain_http) {
  const Tree silent = linkedApp(manifestWith(""), false);
  const Tree strict = linkedApp(manifestWith("", "", targeting(28)), false);
  for (const auto& [code, lenientVersion, strictVersion] : std::vector<std::array<std::string, 3>>{
           {getting("http://a.test/x?secret"), "", "2.0.0"},
           {"new jsb.Downloader().createDownloadFileTask('http://a.test/x', jsb.fileUtils.getWritablePath() + 'x');",
            "2.1.4", "2.2.0"},
           {"jsb.loadImage('http://a.test/x', () => {});", "2.1.4", "2.2.0"},
           {"new jsb.VideoPlayer().setURL('http://a.test/x');", "", "2.0.0"},
           {"new WebSocket('ws://a.test/x').onerror = () => {};", "3.4.2", "3.5.0"}}) {
    BOOST_TEST_CONTEXT(code) {
      BOOST_TEST(
          contains(faultsOfApp(within("assets/", smallGame(code), silent)),
                   "://a.test/x, since the manifest does not ask for the permission android.permission.INTERNET"));
      BOOST_TEST(contains(faultsOfApp(within("assets/", gameOfVersion(strictVersion, code), strict)),
                          "://a.test/x, since an app that targets API level 28 may use plain HTTP only if"));
      if (!lenientVersion.empty())
        BOOST_TEST(faultsOfApp(within("assets/", gameOfVersion(lenientVersion, code), strict)) == "");
    }
  }
  const Tree online = smallGame(getting("https://a.test/"));
  BOOST_TEST(faultsOfApp(within("assets/", online, strict)) == "");
  BOOST_TEST(faultsOfApp(within("assets/", online, {})) == "");
  BOOST_TEST(faultsOfApp(within("assets/", online, silent), {"run", "--frames", "5", "--platform", "ios"}) == "");
  const char* lapsed = R"(<uses-permission android:name="android.permission.INTERNET" android:maxSdkVersion="28"/>)";
  BOOST_TEST(
      contains(faultsOfApp(within("assets/", online, linkedApp(manifestWith("", "", lapsed), false))), "INTERNET"));
}

BOOST_AUTO_TEST_CASE(the_manifest_or_its_security_configuration_decides_on_plain_http) {
  const Tree resources{
      {"values/flags.xml", R"(<resources><bool name="no">false</bool><bool name="alias">@bool/no</bool></resources>)"},
      {"xml/of_an_sdk.xml",
       R"(<network-security-config><base-config cleartextTrafficPermitted="true"/></network-security-config>)"},
      {"xml/own.xml", R"(<network-security-config>
         <domain-config cleartextTrafficPermitted="true">
           <domain includeSubdomains="true"> A.test </domain>
           <domain-config><domain>b.test</domain></domain-config>
           <domain-config cleartextTrafficPermitted="false"><domain>pay.a.test</domain></domain-config>
         </domain-config></network-security-config>)"}};
  const std::vector<std::string> hosts{"a.test", "cdn.a.test", "pay.a.test", "b.test", "cdn.b.test"};
  std::string code;
  for (const std::string& host : hosts) code += getting("http://" + host);
  const std::string all = "a.test cdn.a.test pay.a.test b.test cdn.b.test ";
  for (const auto& [sdk, attributes, refused] : std::vector<std::tuple<int, std::string, std::string>>{
           {27, "", ""},
           {28, "", all},
           {33, R"(android:usesCleartextTraffic="true")", ""},
           {27, R"(android:usesCleartextTraffic="@bool/alias")", all},
           {27, R"(android:networkSecurityConfig="@xml/own")", "pay.a.test "},
           {33, R"(android:networkSecurityConfig="@xml/own" android:usesCleartextTraffic="true")",
            "pay.a.test cdn.b.test "},
           {33, R"(android:networkSecurityConfig="@xml/of_an_sdk")", ""}}) {
    for (const bool isBundle : {false, true}) {
      const Tree app = within("assets/", smallGame(code),
                              linkedApp(manifestWith("", attributes, targeting(sdk)), isBundle, resources));
      const std::string faults = faultsOfApp(isBundle ? asBundle(app) : app);
      std::string found;
      for (const std::string& host : hosts) found += faults.find("//" + host + '/') == faults.npos ? "" : host + ' ';
      BOOST_TEST(found == refused, attributes << " for " << sdk << (isBundle ? " in a bundle: " : ": ") << faults);
    }
  }
}

BOOST_AUTO_TEST_CASE(a_redirect_or_an_update_is_held_to_the_manifest_too) {
  const Scratch scratch;
  publish(scratch, "game", "1.0", smallGame());
  publish(scratch, "update", "1.1", smallGame("\n"));
  const Tree app = within("assets/", readTree(scratch / "game"), linkedApp(manifestWith("", "", targeting(30)), false));
  const std::string apk = scratch.writeZip("game.apk", app);
  const Outcome rehearsed = runJsb({"rehearse", apk, scratch / "update"});
  BOOST_TEST(rehearsed.status == 1);
  BOOST_TEST(contains(rehearsed.err, "Android refuses the request to http://update.test/"));

  scratch.write("a.test.js",
                concat("test('a', async () => { await game.boot();",
                       "network.reply('https://a.test/', {status: 302, headers: {location: 'http://b.test/'}});",
                       getting("https://a.test/"), "await game.step(5); });"));
  const Outcome tested = runJsb({"test", scratch / "a.test.js", "--game", apk});
  BOOST_TEST(tested.status == 1);
  BOOST_TEST(contains(tested.out, "Android refuses the request to http://b.test/"));
}

BOOST_AUTO_TEST_CASE(a_check_wants_the_engine_for_each_abi_and_warns_of_small_pages) {
  Tree app = within("assets/", checkableGame(), linkedApp(manifestWith(kNamesEngine), false));
  BOOST_TEST(faultsOfApp(app, {"check"}) == "");
  app["lib/arm64-v8a/libcocos.so"] = libraryAlignedTo(16384);
  app["lib/arm64-v8a/libads.so"] = libraryAlignedTo(4096);
  app["lib/armeabi-v7a/libcocos.so"] = app["lib/armeabi/libads.so"] = libraryAlignedTo(4096, ELFCLASS32);
  const Scratch scratch;
  const Outcome outcome = runJsb({"check", scratch.writeZip("game.apk", app)});
  BOOST_TEST(outcome.status == 0, outcome.err);
  BOOST_TEST(contains(outcome.err, "warning: lib/arm64-v8a/libads.so has segments that are aligned to 4 KiB"));
  BOOST_TEST(lacks(outcome.err, "libcocos"));
  BOOST_TEST(lacks(outcome.err, "armeabi"));

  app["lib/x86_64/libads.so"] = libraryAlignedTo(16384);
  BOOST_TEST(faultsOfApp(app, {"check"}).starts_with("lib/x86_64/libcocos.so is absent"));
  app["AndroidManifest.xml"] = manifestWith(kNamesEngine);
  BOOST_TEST(faultsOfApp(asBundle(app), {"check"}).starts_with("lib/x86_64/libcocos.so is absent"));
}

BOOST_AUTO_TEST_CASE(a_library_that_is_not_extracted_must_be_stored_and_aligned) {
  Tree app =
      within("assets/", checkableGame(), linkedApp(manifestWith("", R"(android:extractNativeLibs="false")"), false));
  app["lib/arm64-v8a/libcocos.so"] = libraryAlignedTo(16384);
  BOOST_TEST(faultsOfApp(app, {"check"}).starts_with("lib/arm64-v8a/libcocos.so is compressed"));
  const Scratch scratch;
  run({"zip", "-qr0", scratch / "game.apk", "."}, {.folder = scratch.writeFolder("app", app)});
  BOOST_TEST(
      contains(runJsb({"check", scratch / "game.apk"}).err, "libcocos.so is not aligned to 16 KB within the APK"));
}

BOOST_AUTO_TEST_CASE(a_name_that_an_apk_has_twice_fails_a_check) {
  std::string zip = zipOf(within("assets/", checkableGame(), {{"assets/twice-1", ""}, {"assets/twice-2", ""}}));
  for (int header = 0; header < 2; ++header) replaceIn(zip, "twice-2", "twice-1");
  const Scratch scratch;
  const Outcome checked = runJsb({"check", scratch.write("game.apk", zip)});
  BOOST_TEST(checked.status == 1);
  BOOST_TEST(contains(checked.err, "error: assets/twice-1 is in " + scratch / "game.apk twice"));
  BOOST_TEST(contains(runJsb({"run", scratch / "game.apk", "--frames", "1"}).err, "has assets/twice-1 twice"));
  BOOST_TEST(runJsb({"check", scratch.write("assets.zip", zip)}).status == 0);
}

BOOST_AUTO_TEST_CASE(split_apks_are_one_app) {
  const std::string lists =
      "console.log(['pack', 'later', 'obb'].filter((name) => jsb.fileUtils.isFileExist(name)).join());";
  const std::string portrait = R"(<activity android:name=".AppActivity" android:screenOrientation="portrait"/>)";
  const std::string base =
      zipOf(within("assets/", checkableGame(lists), linkedApp(manifestWith(portrait + kNamesEngine), false)));
  const auto split = [](const std::string& delivery, const std::string& file) {
    return zipOf({{"AndroidManifest.xml", "<manifest split='a'><" + delivery + "/></manifest>"}, {file, ""}});
  };
  const Scratch scratch;
  const Tree set{{"toc.pb", ""},
                 {"splits/base-master.apk", base},
                 {"splits/base-master_2.apk", "for newer phones"},
                 {"splits/base-x86_64.apk", split("abi", "lib/x86_64/libads.so")},
                 {"standalones/standalone-x86.apk", "for the oldest"},
                 {"asset-slices/pack-master.apk", split("install-time", "assets/pack")},
                 {"asset-slices/later-master.apk", split("on-demand", "assets/later")}};
  run({"zip", "-qr0", scratch / "stored.apks", "."}, {.folder = scratch.writeFolder("set", set)});
  for (const std::string& file : {scratch / "stored.apks", scratch.writeZip("deflated.apks", set)}) {
    const Outcome outcome = runJsb({"check", file});
    BOOST_TEST(contains(outcome.err, "pack\n"));
    BOOST_TEST(contains(outcome.err, "720x1280 (portrait by AndroidManifest.xml)"));
    BOOST_TEST(contains(outcome.err, "error: lib/x86_64/libcocos.so is absent"));
  }

  Tree xapk{{"manifest.json", "{}"},
            {"config.en.apk", split("language", "assets/pack")},
            {"org.example.game.apk", base},
            {"Android/obb/org.example.game/main.1.org.example.game.obb", zipOf({{"obb", ""}})}};
  BOOST_TEST(runJsb({"run", scratch.writeZip("a.xapk", xapk), "--frames", "1"}).out.starts_with("pack,obb\n"));
  xapk["config.en.apk"] = "no zip";
  const Outcome damaged = runJsb({"run", scratch.writeZip("a.xapk", xapk)});
  BOOST_TEST(damaged.status == 2);
  BOOST_TEST(contains(damaged.err, "config.en.apk in "));
}
