#include "runtime/update/Unzip.h"
#include "tests/device/Encrypt.h"
#include "tests/runtime/update/Phone.h"
#include "tests/support/Checks.h"

using namespace jsb;
using namespace jsb::testing;
using State = AssetsManager::State;

namespace {

struct Shipped {
  Shipped() {
    publish(scratch, "package", "1", {{"a", "a1"}, {"same", "s"}});
    scratch.writeFolder("", {{"server/", ""}, {"writable/", ""}});
  }

  Manifest release(const std::string& version, const Tree& files) { return publish(scratch, "server", version, files); }
  void replaceManifest(const Manifest& manifest) { scratch.write("server/project.manifest", formatManifest(manifest)); }
  Phone& start(const std::vector<std::string>& hosts = {}) { return phone.emplace(scratch.path(), hosts); }

  /// Installs a version, and gives what is in storage then.
  std::string installVersion(const std::string& version, const Tree& files) {
    release(version, files);
    BOOST_TEST(start().update().ends_with('8'), phone->messages);
    return phone->installed();
  }

  /// Gives the messages of an update that must fail and install nothing.
  std::string refusal(const std::string& events = "3 7 9") {
    BOOST_TEST(start().update() == events);
    BOOST_TEST(readTree(phone->storage).empty());
    return phone->messages;
  }

  Scratch scratch;
  LogCapture log;
  std::optional<Phone> phone;
};

/// Claims another inflated size for every entry of a zip.
std::string withDeclaredSize(std::string zip, std::uint32_t size) {
  for (auto at = zip.find("PK\1\2"); at != std::string::npos; at = zip.find("PK\1\2", at + 1)) {
    zip.replace(at + 24, sizeof size, reinterpret_cast<const char*>(&size), sizeof size);
  }
  return zip;
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(checking, Shipped)

BOOST_AUTO_TEST_CASE(a_check_gives_the_totals_and_installs_nothing) {
  release("2", {{"a", "a2"}, {"same", "s"}, {"d/.new", "new"}});
  BOOST_TEST(start().check() == "3");
  BOOST_TEST((phone->manager->getState() == State::ReadyToUpdate));
  BOOST_TEST(phone->manager->progress().totalFiles == 2U);
  BOOST_TEST(phone->manager->progress().totalBytes == 5U);
  BOOST_TEST(phone->check() == "3");
  BOOST_TEST(phone->files.getStringFromFile("a") == "a1");

  BOOST_TEST(phone->update() == "6 6 8");
  BOOST_TEST(phone->installed() == "a=a2 d/.new=new ");
  BOOST_TEST(phone->files.getStringFromFile("a") == "a2");
  BOOST_TEST(phone->manager->getLocalManifest()->version == "2");
  BOOST_TEST(!phone->manager->getRemoteManifest());
  BOOST_TEST(!scratch.has("writable/hot_temp"));
  BOOST_TEST(start().check() == "4");
}

BOOST_AUTO_TEST_CASE(each_failure_has_its_event) {
  BOOST_TEST(start().check() == "1");
  BOOST_TEST(contains(phone->messages, "project.manifest: HTTP 404"));
  scratch.writeFolder("server", {{"version.manifest", "<html>"}, {"project.manifest", "[]"}});
  BOOST_TEST(phone->check() == "2");
  release("1.0", {});
  BOOST_TEST(phone->update() == "4");
  scratch.write("package/project.manifest", "{");
  BOOST_TEST(start().check() == "0 0");
  BOOST_TEST(contains(log.text, "@assets/project.manifest: not UTF-8 JSON"));
}

BOOST_AUTO_TEST_CASE(a_game_may_compare_versions_and_supply_the_remote_manifest) {
  const auto remote = std::make_shared<Manifest>(release("0.5", {{"a", "a0"}}));
  start().manager->setVersionCompareHandle([](auto& local, auto& other) { return local == other ? 0 : -1; });
  BOOST_TEST(!phone->manager->loadRemoteManifest(remote));
  phone->manager->loadLocalManifest("project.manifest");
  BOOST_TEST(phone->manager->loadRemoteManifest(remote));
  BOOST_TEST(phone->events == "0 3");
  BOOST_TEST(phone->update() == "6 8");
}

BOOST_AUTO_TEST_CASE(a_version_with_no_changed_file_finishes) {
  release("2", {{"a", "a1"}, {"same", "s"}});
  BOOST_TEST(start().check() == "3");
  BOOST_TEST(phone->update() == "8");
  BOOST_TEST(start().check() == "4");
}

BOOST_AUTO_TEST_CASE(a_store_upgrade_drops_an_older_update) {
  installVersion("1.5", {{"a", "a1.5"}});
  publish(scratch, "package", "2.0", {{"a", "a2"}});
  BOOST_TEST(start().files.getStringFromFile("a") == "a1.5");
  BOOST_TEST(phone->manager->loadLocalManifest("project.manifest"));
  BOOST_TEST(phone->manager->getLocalManifest()->version == "2.0");
  BOOST_TEST(phone->files.getStringFromFile("a") == "a2");
  BOOST_TEST(readTree(scratch / "writable").empty());
}

BOOST_AUTO_TEST_CASE(an_update_with_a_damaged_manifest_is_dropped_and_fetched_again) {
  installVersion("2", {{"a", "a2"}, {"b", "b2"}});
  scratch.write("writable/hot/project.manifest", "{\"vers");
  BOOST_TEST(installVersion("3", {{"a", "a1"}, {"c", "c3"}}) == "c=c3 ");
  BOOST_TEST(contains(log.text, "dropping the update"));
}

BOOST_AUTO_TEST_CASE(a_manifests_search_paths_go_to_the_front) {
  Manifest manifest = release("2", {{"x/f", "x"}, {"y/f", "y"}});
  manifest.searchPaths = {"x", "y"};
  replaceManifest(manifest);
  start().update();
  BOOST_TEST(phone->files.getStringFromFile("f") == "x");
  start().manager->loadLocalManifest("project.manifest");
  const std::string& hot = phone->storage;
  BOOST_TEST(formatStringList(phone->files.getSearchPaths()) ==
             formatStringList({hot + "x/", hot + "y/", hot, "@assets/"}));
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_FIXTURE_TEST_SUITE(installing, Shipped)

BOOST_AUTO_TEST_CASE(a_changed_zip_yields_to_an_unchanged_listed_file_and_to_an_unchanged_later_zip) {
  const std::string later = zipOf({{"both", "later"}});
  installVersion("2", {{"listed", "own"}, {"same", "s"}, {"z.zip", later}});
  const std::string changed = zipOf({{"listed", "zip"}, {"same", "zip"}, {"both", "zip"}, {"new", "zip"}});
  BOOST_TEST(installVersion("3", {{"listed", "own"}, {"same", "s"}, {"m.zip", changed}, {"z.zip", later}}) ==
             "both=later listed=own new=zip ");
}

BOOST_AUTO_TEST_CASE(an_unchanged_zip_gives_the_file_that_another_asset_gives_up) {
  const std::string zip = zipOf({{"listed", "zip"}, {"both", "zip"}});
  installVersion("2", {{"a.zip", zip}, {"listed", "own"}, {"z.zip", zipOf({{"both", "later"}})}});
  BOOST_TEST(installVersion("3", {{"a.zip", zip}, {"z.zip", zipOf({{"both", "later"}})}}) == "both=later listed=zip ");
  BOOST_TEST(installVersion("4", {{"a.zip", zip}, {"z.zip", zipOf({{"z", "z"}})}}) == "both=zip listed=zip z=z ");
  release("5", {{"a.zip", zip}});
  start().check();
  BOOST_TEST(phone->manager->progress().totalFiles == 0U);
}

BOOST_AUTO_TEST_CASE(trying_again_from_each_failure_does_not_deepen_the_stack) {
  release("2", {{"a", "a2"}});
  start().check();
  const Workspace takenByAnotherUpdater(phone->files, phone->storage);
  int failures = 0;
  phone->manager->setEventCallback([&](const AssetsManager::Event& event) {
    if (event.code == Phone::Code::UpdateFailed && ++failures < 20'000) phone->manager->downloadFailedAssets();
  });
  phone->update();
  BOOST_TEST(failures == 20'000);
}

BOOST_AUTO_TEST_CASE(dropped_files_go_and_the_games_own_stay) {
  installVersion("2", {{"b", "b2"}, {"file", "f"}, {"folder/f", "f"}, {"kept #?%.x", "k"}});
  scratch.write("writable/hot/own", "mine");
  BOOST_TEST(installVersion("3", {{"file/f", "f"}, {"folder", "f"}, {"kept #?%.x", "k"}}) ==
             "file/f=f folder=f kept #?%.x=k own=mine ");
}

BOOST_AUTO_TEST_CASE(files_moved_into_a_zip_stay_and_leave_with_it) {
  installVersion("2", {{"a.json", "listed"}});
  const std::string zip = zipOf({{"a.json", "zipped"}, {"d/b", "b"}});
  BOOST_TEST(installVersion("3", {{"all.zip", zip}}) == "a.json=zipped d/b=b ");
  BOOST_TEST(installVersion("4", {{"all.zip", zip}, {"e/more.zip", zipOf({{"c", "c"}})}}) ==
             "a.json=zipped d/b=b e/c=c ");
  BOOST_TEST(installVersion("5", {{"all.zip", zipOf({{"d/b", "b5"}})}}) == "d/b=b5 ");
  BOOST_TEST(installVersion("6", {{"d/b", "listed"}}) == "d/b=listed ");
}

BOOST_AUTO_TEST_CASE(a_bad_zip_leaves_the_old_version_and_a_retry_succeeds) {
  release("2", {{"a", "a2"}, {"all.zip", ""}});
  BOOST_TEST(contains(refusal("3 6 10 7 9"), "all.zip: cannot unzip"));
  release("2", {{"a", "a2"}, {"all.zip", zipOf({{"z", "z"}})}});
  BOOST_TEST(start().update() == "3 6 8");
  BOOST_TEST(phone->manager->isResuming());
  BOOST_TEST(phone->installed() == "a=a2 z=z ");
}

BOOST_AUTO_TEST_CASE(only_failed_assets_are_fetched_again) {
  release("2", {{"a", "a2"}, {"b", "b2"}});
  scratch.write("server/b", "damaged");
  BOOST_TEST(contains(refusal("3 6 7 9"), "b: wrong hash"));
  BOOST_TEST((phone->manager->getState() == State::FailToUpdate));
  scratch.write("server/b", "b2");
  BOOST_TEST(phone->run(&AssetsManager::downloadFailedAssets) == "6 8");
  BOOST_TEST(phone->installed() == "a=a2 b=b2 ");
}

BOOST_AUTO_TEST_CASE(tags_and_latin1_digests_are_accepted) {
  Manifest manifest = release("2", {{"tag", "t"}, {"upper", "abc"}, {"x", "\xE9"}, {"y", "\xE9"}});
  manifest.assets["tag"].md5 = "build 7";
  manifest.assets["upper"].md5 = "900150983CD24FB0D6963F7D28E17F72";
  manifest.assets["x"].md5 = manifest.assets["y"].md5 = md5Of("é");
  replaceManifest(manifest);
  BOOST_TEST(start().update() == "3 6 6 6 6 8");
  BOOST_TEST(log.text == describeLatin1Digest(manifest.assets["x"]) + '\n');
}

BOOST_AUTO_TEST_CASE(a_games_own_callback_decides) {
  release("2", {{"d/a", "a2"}});
  scratch.write("server/d/a", "not what was hashed");
  bool verdict = false;
  start().manager->setVerifyCallback([&](const std::string& path, const Asset& asset) {
    BOOST_TEST(path == scratch / "writable/hot_temp/" + asset.path);
    BOOST_TEST(phone->files.getStringFromFile(path) == "not what was hashed");
    return verdict;
  });
  BOOST_TEST(phone->update() == "3 7 9");
  verdict = true;
  BOOST_TEST(phone->update() == "6 8");
}

BOOST_AUTO_TEST_CASE(a_script_under_another_key_is_refused) {
  const std::string foreign = encryptScript("run();", "other");
  release("2", {{"src/a.jsc", foreign}});
  BOOST_TEST(contains(refusal(), "src/a.jsc: "));
  BOOST_TEST(contains(phone->messages, "key"));
  release("3", {{"src/all.zip", zipOf({{"b.jsc", foreign}})}});
  BOOST_TEST(contains(refusal(), "src/b.jsc: "));
  BOOST_TEST(contains(installVersion("4", {{"a.jsc", encryptScript("run();", "key")}}), "a.jsc="));
}

BOOST_AUTO_TEST_CASE(a_cancelled_update_carries_on_later) {
  release("2", {{"a", "a2"}, {"b", "b2"}});
  start().manager->setEventCallback([&](const AssetsManager::Event& event) {
    phone->record(event);
    if (event.code == Phone::Code::AssetUpdated && event.assetId == "a") phone->manager->cancelUpdate();
  });
  BOOST_TEST(phone->update() == "3 6");
  BOOST_TEST(phone->installed() == "");
  BOOST_TEST(phone->update() == "6 8");
}

BOOST_AUTO_TEST_CASE(a_games_write_that_is_under_way_is_kept) {
  release("2", {{"a", "a2"}});
  start().files.setTaskQueue(phone->loop.tasks());
  phone->manager->setEventCallback([&](const AssetsManager::Event& event) {
    if (event.code != Phone::Code::AssetUpdated) return;
    for (int index = 0; index < 50; ++index) {
      phone->files.writeStringToFile("own", concat(phone->storage, index), [](bool wrote) { BOOST_TEST(wrote); });
    }
  });
  phone->update();
  BOOST_TEST(readTree(phone->storage).size() == 52U);
}

BOOST_AUTO_TEST_CASE(two_updaters_never_mix_their_versions) {
  release("2", {{"a", "a2"}});
  Phone late(scratch.path());
  late.check();
  release("3", {{"a", "a3"}, {"b", "b3"}});
  start().check();
  phone->manager->update();
  BOOST_TEST(late.update() == "9");
  BOOST_TEST(contains(late.messages, "hot_temp is in use"));
  runUntilIdle(phone->loop);

  release("2", {{"a", "a2"}});
  BOOST_TEST(late.update() == "6 9");
  BOOST_TEST(contains(late.messages, "was changed by something else"));
  BOOST_TEST(phone->installed() == "a=a3 b=b3 ");
}

BOOST_AUTO_TEST_CASE(halves_of_two_versions_are_never_joined) {
  Loopback& server = Loopback::get();
  publish(scratch, "package", "1", {}, server.url("game"));
  const auto attempt = [&](const std::string& version, const std::string& content, bool drops) {
    publish(server.files, "game", version, {{"big", content}}, server.url("game"));
    server.files.write(drops ? "game/big.drop" : "game/big.trusting", "");
    server.takeRequests();
    // With a callback that accepts anything, only the name of the partial file can keep the two apart.
    start({server.httpHost}).manager->setVerifyCallback([](auto&, auto&) { return true; });
    BOOST_TEST(phone->update() == (drops ? "3 7 9" : "3 6 8"));
    return server.takeRequests();
  };
  attempt("2", "2222222222", true);
  BOOST_TEST(lacks(attempt("3", "3333333333", false), "bytes="));
  BOOST_TEST(phone->installed() == "big=3333333333 ");

  attempt("4", "4444444444", true);
  BOOST_TEST(lacks(attempt("4", "republished", false), "bytes="));
  BOOST_TEST(phone->installed() == "big=republished ");

  attempt("5", "0123456789", true);
  BOOST_TEST(contains(attempt("5", "0123456789", false), "/game/big?md5=" + md5Of("0123456789") + " bytes=5-"));
  BOOST_TEST(phone->installed() == "big=0123456789 ");
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_FIXTURE_TEST_SUITE(guards, Shipped)

BOOST_AUTO_TEST_CASE(an_asset_cannot_leave_the_storage_folder) {
  Manifest manifest = release("2", {{"x", "x"}});
  const Asset asset = manifest.assets["x"];
  const auto refusalOf = [&](const std::string& path) {
    manifest.assets = {{path, asset}};
    replaceManifest(manifest);
    return refusal();
  };
  for (const std::string& path : std::vector<std::string>{"../x", "d/../../x", scratch / "x"}) {
    BOOST_TEST(contains(refusalOf(path), path + ": this path climbs out"));
  }
  BOOST_TEST(contains(refusalOf(std::string("x\0y", 3)), "x: this path holds a NUL character"));
  BOOST_TEST(contains(refusalOf("d/.."), "is not a file's name"));
  BOOST_TEST(contains(refusalOf(".jsb-update/next/x"), "keeps this name"));
  BOOST_TEST(!scratch.has("writable/x"));
}

BOOST_AUTO_TEST_CASE(a_zip_cannot_leave_it_or_pass_a_limit) {
  const auto refusalOf = [&](const std::string& zip) {
    release("2", {{"all.zip", zip}});
    return refusal("3 10 7 9");
  };
  BOOST_TEST(contains(refusalOf(zipOf({{"ok", ""}, {"../../x", "x"}})), "../../x climbs out"));
  BOOST_TEST(contains(refusalOf(withDeclaredSize(zipOf({{"a", "a"}, {"b", "b"}, {"c", "c"}}), 1U << 30)),
                      "all.zip: cannot unzip: it inflates to more than the limit of 2 GiB"));
  BOOST_TEST(contains(refusalOf(withDeclaredSize(zipOf({{"a", std::string(9999, 'a')}}), 1)), "cannot unzip"));
  std::string deep;
  for (std::size_t depth = 0; depth <= kMaxAssetDepth; ++depth) deep += "d/";
  BOOST_TEST(contains(refusalOf(zipOf({{deep + "f", ""}})), "the limit of 100 folders"));
  Tree wide;
  for (std::size_t index = 0; index * 100 <= kMaxUnzippedEntries; ++index) wide[concat(index, deep.substr(3), 'f')];
  BOOST_TEST(contains(refusalOf(zipOf(wide)), "the limit of 200000 folders"));
}

BOOST_AUTO_TEST_CASE(links_are_not_written_through) {
  scratch.writeFolder("", {{"outside/f", "kept"}, {"writable/hot/", ""}});
  release("2", {{"d/f", "new"}});
  start().check();
  std::filesystem::create_symlink(scratch / "outside", scratch / "writable/hot/d");
  std::filesystem::create_symlink(scratch / "outside", scratch / "writable/hot_temp/d");
  phone->manager->setVerifyCallback([](auto&, auto&) { return true; });
  BOOST_TEST(phone->update() == "6 8");
  BOOST_TEST(phone->installed() == "d/f=new ");
  BOOST_TEST((readTree(scratch / "outside") == Tree{{"f", "kept"}}));
}

BOOST_AUTO_TEST_CASE(a_storage_folder_outside_the_policy_is_left_alone) {
  release("2", {{"a", "a2"}});
  const Tree outside{{"project.manifest", R"({"version": "0"})"}};
  scratch.writeFolder("outside", outside);
  std::filesystem::create_symlink(scratch / "outside", scratch / "writable/link");
  for (const char* storage : {"outside", "writable/../outside", "writable/link", "writable"}) {
    start().manager->loadLocalManifest(std::make_shared<Manifest>(publish(scratch, "p", "1", {})), scratch / storage);
    BOOST_TEST(phone->update() == "9");
    BOOST_TEST(contains(phone->messages, "outside the allowed folders"));
  }
  BOOST_TEST((readTree(scratch / "outside") == outside));
  BOOST_TEST(!scratch.has("outside_temp"));
}

BOOST_AUTO_TEST_SUITE_END()
