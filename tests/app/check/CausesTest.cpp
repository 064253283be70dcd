// `jsb check` tells of each cause once, and of nothing that is sound.

#include "tests/app/check/Build.h"

using namespace jsb;
using namespace jsb::testing;

namespace {

/// A bundle of Creator 2.4 with one module, which asks `__require` for those that it imports.
void addBundle(Build& build, const std::string& name, const std::string& imported = "") {
  build.files["assets/" + name + "/config.json"] = R"({"hasScript": true})";
  build.files["assets/" + name + "/index.js"] =
      concat("window.__require = ((table) => { table.", name, "[0](window.__require); return () => table; })({", name,
             ": [function (find) { ", imported.empty() ? "" : "find('" + imported + "');", " console.log('", name,
             " ran'); }]});");
}

/// The same for Creator 3.
void addSystemBundle(Build& build, const std::string& name, const std::string& imported = "") {
  build.files["src/system.js"] = readFile(sourcePath("tests/creator3/game/src/system.bundle.js"));
  build.files["src/game.js"] = "require('src/system.js'); System.importMap = {};";
  build.files["assets/" + name + "/config.json"] = R"({"hasScript": true})";
  build.files["assets/" + name + "/index.js"] =
      concat("System.register('", name, "', [", imported.empty() ? "" : "'" + imported + "'",
             "], () => ({ setters: [() => {}], execute() { console.log('", name, " ran'); } }));");
}

}  // namespace

BOOST_AUTO_TEST_SUITE(causes)

BOOST_AUTO_TEST_CASE(a_bad_file_is_one_finding_however_many_assets_need_it) {
  for (const bool hasBundles : {true, false}) {
    Build build(hasBundles);
    const std::string atlas = build.add("atlas", {{"type", "cc.Asset"}});
    for (int user = 0; user < 70; ++user) build.addShop("Menu", "buyCoins", {atlas});
    build.addContent("last", "last.mp3", silentMp3());

    build.files[Build::fileOf(atlas)].pop_back();
    BOOST_TEST(build.onlyFinding().ends_with("atlas (" + Build::fileOf(atlas) + "): it is not valid JSON"));
    build.files.erase(Build::fileOf(atlas));
    BOOST_TEST(build.onlyFinding().ends_with("atlas (" + Build::fileOf(atlas) + "): no such file"));

    const Outcome accepted = build.check({"--ignore-error", "atlas"});
    BOOST_TEST(accepted.status == 0, accepted.err);
    BOOST_TEST(contains(accepted.err, "assets that need what did not load are unchecked: 71"));
    build.files.erase("assets/main/native/last.mp3");
    BOOST_TEST(contains(build.check({"--ignore-error", "atlas"}).err, "last.mp3): no such file"));
  }
}

BOOST_AUTO_TEST_CASE(a_parser_that_logs_and_throws_makes_one_finding_with_the_file) {
  for (const bool hasBundles : {true, false}) {
    Build build(hasBundles);
    build.files["res/fire.plist"] = "<plist>";
    build.add("fire", {{"type", "cc.Asset"}, {"native", "res/fire.plist"}});
    const std::string finding = build.onlyFinding();
    BOOST_TEST(contains(finding, "res/fire.plist"));
    BOOST_TEST(contains(finding, "the list has no root"));
  }
}

BOOST_AUTO_TEST_CASE(a_lost_image_hides_no_fault_of_the_prefabs_that_show_it) {
  for (const bool hasBundles : {true, false}) {
    Build build(hasBundles);
    build.addShop("Menu", "sell", {build.addContent("logo", "logo.png", "")});
    build.files.erase("assets/main/native/logo.png");
    const std::vector<std::string> errors = errorsOf(build.check());
    BOOST_TEST_REQUIRE(errors.size() == 2);
    BOOST_TEST(contains(errors[0], "calls sell"));
    BOOST_TEST(errors[1].ends_with("logo (assets/main/native/logo.png): no such file"));
  }
}

BOOST_AUTO_TEST_CASE(a_script_that_throws_is_not_followed_by_the_classes_that_it_would_have_defined) {
  Build build;
  build.addShop("Later", "buyCoins");
  build.files["src/project.js"] += "null.level; cc.components.Later = class {};";
  replaceIn(build.files[Build::fileOf(build.listed.back()["uuid"])], R"("component":"Menu")", R"("component":"Later")");
  BOOST_TEST(contains(build.onlyFinding(), "TypeError"));
}

BOOST_AUTO_TEST_CASE(a_boot_that_throws_blames_no_asset) {
  Build build;
  build.files["src/loaders.js"] += "cc.assetManager.loadAny = () => {}; cc.game.run = () => cc.Graphics.assembler;";
  BOOST_TEST(contains(build.onlyFinding(), "reading 'assembler'"));
}

BOOST_AUTO_TEST_CASE(an_engine_that_cannot_start_without_a_file_fails_even_if_the_loss_is_accepted) {
  Build build;
  build.files["src/game.js"] = "cc.game.run = () => cc.assetManager.loadBundle('internal', console.error);";
  BOOST_TEST(build.onlyFinding() == "an asset did not load: assets/internal/config.json: there is no such file");
  BOOST_TEST(
      contains(build.check({"--ignore-error", "internal"}).err, "error: the engine never came to load its assets"));
}

BOOST_AUTO_TEST_CASE(bundles_may_import_from_each_other_in_any_order) {
  for (const auto add : {addBundle, addSystemBundle}) {
    Build build;
    add(build, "arena", "zoo");
    add(build, "bar", "arena");
    add(build, "zoo", "");
    const Outcome outcome = build.check();
    BOOST_TEST(outcome.status == 0, outcome.err);
    BOOST_TEST(contains(outcome.err, "zoo ran\narena ran\nbar ran\n"));

    build.files.erase("assets/zoo/config.json");
    BOOST_TEST(contains(build.onlyFinding(), "assets/zoo/config.json: there is no such file"));
  }
}

BOOST_AUTO_TEST_CASE(a_bundle_with_no_modules_hides_no_lost_class) {
  Build build;
  addBundle(build, "sounds");
  build.files["assets/sounds/index.js"] = "(function () { return typeof __require; })({}, {}, []);";
  build.addPrefab({{"Gone", nlohmann::json::object()}}, true);
  BOOST_TEST(contains(build.onlyFinding(), "whose script class Gone does not exist"));
}

BOOST_AUTO_TEST_CASE(an_import_that_no_bundle_has_fails_unless_a_remote_one_may_have_it) {
  for (const auto add : {addBundle, addSystemBundle}) {
    Build build;
    add(build, "arena", "elsewhere");
    BOOST_TEST(build.check().status == 0);
    build.files["src/settings.js"] = "window._CCSettings = {}";
    BOOST_TEST(contains(build.onlyFinding(), "elsewhere"));
  }
}

BOOST_AUTO_TEST_CASE(assets_that_need_an_unchecked_bundle_are_unchecked_too) {
  Build build;
  replaceIn(build.files["assets/main/config.json"], R"({"assetInfos")", R"({"deps":["dlc"],"assetInfos")");
  const Outcome outcome = build.check();
  BOOST_TEST(outcome.status == 0, outcome.err);
  BOOST_TEST(contains(outcome.err, "are unchecked: 4"));
}

BOOST_AUTO_TEST_CASE(a_default_of_the_engine_may_lack_its_classes_but_no_asset_of_the_game) {
  Build build;
  const nlohmann::json pipeline{{"type", "cc.RenderPipeline"}, {"uses", {"ForwardFlow"}}};
  build.add("db:/internal/default_renderpipeline/builtin-forward", pipeline);
  BOOST_TEST(build.check().status == 0);
  build.add("pipelines/own", pipeline);
  BOOST_TEST(build.onlyFinding() == "Can not find class 'ForwardFlow'");
}

BOOST_AUTO_TEST_CASE(a_handler_is_checked_in_any_property_and_only_warns_on_an_inactive_node) {
  const nlohmann::json none = nlohmann::json::object();
  const nlohmann::json dead = Build::call("sell");
  for (const auto& [property, saved] : std::map<std::string, nlohmann::json>{
           {"textChanged", nlohmann::json::array({Build::call("buyCoins"), nullptr, dead})},
           {"selected", dead},
           {"tabs", nlohmann::json::array({{{"title", "Gems"}, {"onOpen", dead}}})}}) {
    const std::string flaw =
        "has a handler in EditBox." + property + " on \"Shop/Buy\" that calls sell, but Menu has no such method";
    const nlohmann::json components{{"Menu", none}, {"EditBox", {{"_N$" + property, saved}}}};
    Build active;
    active.addPrefab(components, true);
    BOOST_TEST(active.onlyFinding().ends_with(flaw));

    Build inactive;
    inactive.addPrefab(components, false);
    const Outcome outcome = inactive.check();
    BOOST_TEST(outcome.status == 0, outcome.err);
    BOOST_TEST(contains(outcome.err, flaw + "; the node is saved inactive"));
  }
}

BOOST_AUTO_TEST_CASE(a_handler_may_call_a_method_that_its_class_sets_when_it_wakes) {
  Build build;
  build.addShop("Menu", "sell");
  build.files["src/game.js"] = "cc.components.Menu.prototype.start = function () { this.sellAll = this.sell == 1; };";
  BOOST_TEST(contains(build.onlyFinding(), "Menu has no such method"));
  build.files["src/game.js"] = "cc.components.Menu.prototype.start = function () { this.sell = () => {}; };";
  BOOST_TEST(build.check().status == 0);
}

BOOST_AUTO_TEST_SUITE_END()
