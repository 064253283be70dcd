// The package decides the phone.

#include <nlohmann/json.hpp>

#include "tests/device/Encrypt.h"
#include "tests/host/Apps.h"

using namespace jsb;
using namespace jsb::testing;

namespace {

constexpr const char* kLauncher = R"(<intent-filter><action android:name="android.intent.action.MAIN"/>
  <category android:name="android.intent.category.DEFAULT"/><category android:name="android.intent.category.LAUNCHER"/>
  </intent-filter>)";
constexpr const char* kShowsPhone = "console.log(__getOS(), innerWidth, innerHeight);";

std::string activity(std::string_view name, std::string_view orientation, std::string_view children = "") {
  return concat("<activity android:name=\"", name, "\" android:screenOrientation=\"", orientation, "\">", children,
                "</activity>");
}

std::string compiled(const std::string& manifest, bool isForBundle) {
  return linkedApp(manifest, isForBundle).at("AndroidManifest.xml");
}

/// The small game, whose settings say iOS, and whose launch scene is designed tall.
Tree tallGame() {
  Tree game = checkableGame(kShowsPhone);
  game["src/settings.js"] = R"(window._CCSettings={platform:"ios",launchScene:"Menu",scenes:[{url:"Menu",uuid:0}],
    debug:!1,rawAssets:{assets:{}},packedAssets:{"0a1":["other",0]},uuids:["2dL3kvpAxJu6GJ7RdqJG5J"]};(function(){})();)";
  game["res/import/0a/0a1.5f3c2.json"] = R"([[{"_designResolution": {"width": 9, "height": 1}}],
                                             [{}, {"_designResolution": {"width": 640, "height": 960}}]])";
  return game;
}

Outcome runPackage(const Tree& files, const Arguments& options = {}) {
  const Scratch scratch;
  Arguments call{"run", scratch.writeZip("game.zip", files), "--frames", "1"};
  call.insert(call.end(), options.begin(), options.end());
  return runJsb(call);
}

std::string phoneOf(const Tree& files, const Arguments& options = {}) {
  const Outcome outcome = runPackage(files, options);
  BOOST_TEST(outcome.status == 0, outcome.err);
  return outcome.out.substr(0, outcome.out.find('\n'));
}

Tree ipaWith(std::string_view entries, const Tree& game = smallGame(kShowsPhone)) {
  return within("Payload/Game.app/", game,
                {{"Payload/Game.app/Info.plist", concat("<plist><dict>", entries, "</dict></plist>")}});
}

}  // namespace

BOOST_AUTO_TEST_CASE(an_android_manifest_decides_in_each_of_its_forms) {
  const std::string alias =
      concat(R"(<activity-alias android:name=".Off" android:enabled="false" )", R"(android:targetActivity=".Ad">)",
             kLauncher, "</activity-alias>", R"(<activity-alias android:name=".On" android:targetActivity=".Main">)",
             kLauncher, "</activity-alias>");
  for (const auto& [activities, phone] : std::vector<std::pair<std::string, std::string>>{
           {activity(".Ad", "portrait") + activity(".Main", "sensorLandscape", kLauncher), "Android 1280 720"},
           {activity(".Main", "userLandscape", kLauncher), "Android 1280 720"},
           {activity(".Ad", "landscape") + activity(".Main", "reversePortrait", kLauncher), "Android 720 1280"},
           {activity(".Splash", "portrait", kLauncher) + activity("com.cocos.game.AppActivity", "landscape"),
            "Android 1280 720"},
           {activity(".Ad", "portrait") + activity(".Main", "landscape") + alias, "Android 1280 720"},
           {activity(".Ad", "landscape") + activity(".Main", "fullSensor", kLauncher), "Android 720 1280"}}) {
    const std::string source = manifestWith(activities);
    BOOST_TEST_CONTEXT(source) {
      BOOST_TEST(phoneOf(within("assets/", tallGame(), {{"AndroidManifest.xml", compiled(source, false)}})) == phone);
      BOOST_TEST(phoneOf(within("assets/", tallGame(), {{"AndroidManifest.xml", source}})) == phone);
      BOOST_TEST(phoneOf(within("base/assets/", tallGame(),
                                {{"base/manifest/AndroidManifest.xml", compiled(source, true)}})) == phone);
    }
  }
}

BOOST_AUTO_TEST_CASE(an_ipa_is_for_ios_and_its_property_list_gives_the_shape) {
  const auto allowing = [](std::string_view key, std::string_view first, std::string_view second) {
    return concat("<key>UISupportedInterfaceOrientations", key, "</key><array><string>UIInterfaceOrientation", first,
                  "</string><string>UIInterfaceOrientation", second, "</string></array>");
  };
  const std::string tall = allowing("", "Portrait", "PortraitUpsideDown");
  BOOST_TEST(phoneOf(ipaWith(tall)) == "iOS 720 1280");
  BOOST_TEST(phoneOf(ipaWith(allowing("", "LandscapeLeft", "LandscapeRight"), tallGame())) == "iOS 1280 720");
  BOOST_TEST(phoneOf(ipaWith(allowing("", "Portrait", "LandscapeLeft"))) == "iOS 1280 720");
  BOOST_TEST(phoneOf(ipaWith(allowing("", "Portrait", "LandscapeLeft"), tallGame())) == "iOS 720 1280");
  const std::string forIpad = "<key>UIDeviceFamily</key><array><integer>2</integer></array>";
  BOOST_TEST(contains(runPackage(ipaWith(tall + forIpad + allowing("~ipad", "LandscapeLeft", "LandscapeRight"))).err,
                      "on ipad, 1280x720 (landscape by Info.plist)"));
}

BOOST_AUTO_TEST_CASE(a_manifest_that_cannot_be_used_is_named_and_the_build_decides) {
  const std::string source = manifestWith(activity(".Main", "landscape", kLauncher));
  const std::string whole = compiled(source, false);
  for (const auto& [manifest, cause] : std::vector<std::pair<std::string, std::string>>{
           {"", "it is empty"},
           {whole.substr(0, whole.size() / 2), "it is cut short"},
           {compiled(source, true).substr(0, 200), "it is cut short"},
           {"<manifest><application></manifest>", "it is not valid XML"},
           {"<resources/>", "it has no <manifest> element"},
           {compiled(manifestWith(activity(".Main", "@android:integer/config_shortAnimTime", kLauncher)), false),
            "its screenOrientation is a resource"}}) {
    const Outcome outcome = runPackage(within("assets/", tallGame(), {{"AndroidManifest.xml", manifest}}));
    BOOST_TEST(contains(outcome.err, "warning: AndroidManifest.xml does not tell the shape of the screen: " + cause));
    BOOST_TEST(outcome.out == "Android 720 1280\n");
  }
  BOOST_TEST(contains(runPackage(ipaWith("<key>")).err, "Payload/Game.app/Info.plist does not tell"));
}

BOOST_AUTO_TEST_CASE(with_no_container_the_settings_and_the_design_resolution_decide) {
  Tree game = tallGame();
  BOOST_TEST(phoneOf(game) == "iOS 720 1280");

  Tree encrypted = game;
  encrypted["src/settings.jsc"] = encryptScript(game["src/settings.js"], "secret");
  encrypted.erase("src/settings.js");
  BOOST_TEST(phoneOf(encrypted, {"--key", "secret"}) == "iOS 720 1280");

  replaceIn(game["src/settings.js"], "platform:\"ios\"", R"(platform:"win32",orientation:"landscape")");
  BOOST_TEST(phoneOf(game) == "Windows 1280 720");

  game = smallGame(kShowsPhone);
  game["src/settings.js"] = "window._CCSettings = {\n  platform: \"android\",\n  launchScene: \"Menu\"\n};";
  game["assets/resources/config.1a2b3.json"] = R"({"scenes": {"Menu": 0}, "uuids": ["2dL3kvpAxJu6GJ7RdqJG5J"]})";
  game["assets/resources/import/2d/2d2f792f-a40c-49bb-a189-ed176a246e49.json"] =
      R"([1, [], [], [["cc.Node", ["_name", "_contentSize"], 2], ["cc.Canvas", ["node", "_designResolution"], 1]],
          [[0, 0, 1, 2], [1, 0, 1, 1]], [[0, "Canvas", [5, 9, 1]], [1, -1, [5, 750, 1334]]]])";
  BOOST_TEST(phoneOf(game) == "Android 720 1280");

  Tree third = smallCreator3Game(kShowsPhone);
  replaceIn(third["src/settings.json"], "{",
            R"({"engine": {"platform": "mac"}, "screen": {"designResolution": {"width": 1, "height": 2}},)");
  BOOST_TEST(phoneOf(third) == "OS X 720 1280");
}

BOOST_AUTO_TEST_CASE(only_an_app_or_an_option_rules_out_the_textures_of_android) {
  Tree game = tallGame();
  game["src/project.js"].insert(0, "console.log(__gl.getExtension('WEBGL_compressed_texture_etc1') !== null);");
  BOOST_TEST(phoneOf(game) == "true");
  BOOST_TEST(phoneOf(game, {"--platform", "ios"}) == "false");
  BOOST_TEST(phoneOf(ipaWith("", game)) == "false");
}

BOOST_AUTO_TEST_CASE(an_option_or_a_named_device_wins_under_every_command) {
  BOOST_TEST(phoneOf(tallGame(), {"--platform", "android"}) == "Android 720 1280");
  BOOST_TEST(phoneOf(tallGame(), {"--screen", "1280x720"}) == "iOS 1280 720");

  const Scratch scratch;
  scratch.writeFolder("game", tallGame());
  scratch.write("jsb.config.json", R"({"game": "game", "steps": 1, "device": ["tablet", "desk"],
    "devices": {"tablet": {"screen": "2048x1536"}, "desk": {"platform": "linux"}}})");
  scratch.write("a.test.js", "test('boots', () => game.boot());");
  const auto jsb = [&](const Arguments& call) { return runJsb(call, {.folder = scratch.path()}); };
  for (const char* command : {"run", "tree", "check", "explore"}) {
    BOOST_TEST(contains(jsb({command, "--report", "report.json"}).err, "on ios, 720x1280 (portrait by the design"));
    BOOST_TEST(contains(jsb({command, "--device", "tablet", "--report", "report.json"}).err, "on ios, 2048x1536\n"));
    BOOST_TEST(nlohmann::json::parse(scratch.read("report.json"))["device"] ==
               R"({"platform": "ios", "width": 2048, "height": 1536})"_json);
    BOOST_TEST(contains(jsb({command, "--device", "tablt"}).err, "did you mean \"tablet\"?"));
    BOOST_TEST(jsb({command, "--device", "tablet", "--device", "desk"}).status == 2);
  }
  BOOST_TEST(contains(jsb({"test"}).out, "Phone: ios, 2048x1536\nPhone: linux, 720x1280 (portrait"));
}

BOOST_AUTO_TEST_CASE(a_test_in_the_first_format_of_explore_keeps_the_phone_that_it_was_found_on) {
  const Scratch scratch;
  scratch.writeFolder("game", tallGame());
  scratch.write("failure-1.test.js",
                "// Found by `jsb explore`. Run it with `jsb test`, the same --game and the same options.\n"
                "test('plays', async () => {\n  await game.boot();\n}, 60_000);\n");
  BOOST_TEST(contains(runJsb({"test", "--game", "game"}, {.folder = scratch.path()}).out, "| Android 1280 720"));
}

BOOST_AUTO_TEST_CASE(ios_has_no_webassembly_but_a_test_keeps_it) {
  const Tree game = smallGame("console.log(typeof WebAssembly);");
  BOOST_TEST(phoneOf(game) == "object");
  BOOST_TEST(phoneOf(game, {"--platform", "ipad"}) == "undefined");
  const Scratch scratch;
  scratch.write("a.test.js",
                "test('a', async () => { await game.boot(); expect(WebAssembly.Module).toBeDefined(); });");
  BOOST_TEST(runJsb({"test", scratch / "a.test.js", "--game", scratch.writeFolder("game", game), "--platform", "ios"})
                 .status == 0);
}

BOOST_AUTO_TEST_CASE(the_phone_is_online_once_anything_is_served_or_routed) {
  const Scratch scratch;
  const std::string asks = "console.log(jsb.Device.getNetworkType());";
  BOOST_TEST(printedBy(asks) == "0");
  BOOST_TEST(printedBy(asks, {"--serve", "https://cdn.test/=" + scratch.path()}) == "1");
  scratch.write("a.test.js", R"(
    afterEach(() => network.reset());
    test.each([() => network.reply('https://api.test/'), () => network.routeWebSocket('wss://api.test/', () => {})])(
      'goes online', (route) => {
        expect(jsb.Device.getNetworkType()).toBe(0);
        route();
        expect(jsb.Device.getNetworkType()).toBe(1);
      });)");
  const Outcome tested = runJsb({"test", scratch / "a.test.js"});
  BOOST_TEST(tested.status == 0, tested.out);
}
