// What a game can do from inside its callbacks, tried at each callback of an update in turn.

#include "tests/runtime/update/Phone.h"
#include "tests/support/Checks.h"

using namespace jsb;
using namespace jsb::testing;

namespace {

/// Version 2 is installed and version 3 is published.
struct Meddling {
  using Action = std::function<void(Phone&)>;

  Meddling() {
    publish(scratch, "package", "1", {});
    publish(scratch, "server", "2", {{"d/changed", "2"}, {"gone", "g"}});
    Phone(scratch.path()).update();
    before = readTree(scratch / "writable/hot");
    remote = publish(scratch, "server", "3", {{"d/changed", "3"}, {"d/new.zip", zipOf({{"e/new", "n"}})}});
    Phone(scratch.path()).update();
    after = readTree(scratch / "writable/hot");
  }

  /// Runs `start` once for each call of the event, compare or verify callback, with `meddle` inside that call.
  void atEachCallback(const Action& start, const Action& meddle, const Action& check,
                      const std::vector<std::string>& hosts = {}) {
    for (int chosen = 0;; ++chosen) {
      std::filesystem::remove_all(scratch / "writable");
      scratch.writeFolder("writable/hot", before);
      Phone phone(scratch.path(), hosts);
      int calls = 0;
      const auto count = [&] {
        if (calls++ == chosen) meddle(phone);
      };
      phone.manager->setEventCallback([&](const AssetsManager::Event& event) { phone.record(event), count(); });
      phone.manager->setVerifyCallback([&](auto&, auto&) { return count(), true; });
      phone.manager->setVersionCompareHandle([&](auto& local, auto& other) { return count(), local.compare(other); });
      start(phone);
      if (calls <= chosen) {
        BOOST_TEST(calls > 10);
        return;
      }
      BOOST_TEST_INFO_SCOPE("in callback " << chosen << ", with the events " << phone.events << '\n' << phone.messages);
      check(phone);
    }
  }

  static void update(Phone& phone) { phone.update(); }
  void supplyTheManifest(Phone& phone) const { phone.manager->loadRemoteManifest(std::make_shared<Manifest>(remote)); }

  Scratch scratch;
  LogCapture log;
  Manifest remote;
  Tree before;
  Tree after;
};

/// With a host allowed, downloads run on threads, though the served folder still answers them all.
const std::vector<std::string> kWithThreads{"127.0.0.1"};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(callbacks, Meddling)

BOOST_AUTO_TEST_CASE(may_call_back_into_the_manager) {
  const std::map<std::string, Action> calls{
      {"update", [](Phone& phone) { phone.manager->update(); }},
      {"check", [](Phone& phone) { phone.manager->checkUpdate(); }},
      {"prepare", [](Phone& phone) { phone.manager->prepareUpdate(); }},
      {"cancel", [](Phone& phone) { phone.manager->cancelUpdate(); }},
      {"cancel and update", [](Phone& phone) { phone.manager->cancelUpdate(), phone.manager->update(); }},
      {"load and update",
       [](Phone& phone) { phone.manager->loadLocalManifest("project.manifest"), phone.manager->update(); }},
      {"supply and update", [this](Phone& phone) { supplyTheManifest(phone), phone.manager->update(); }}};
  const Action supplyThenUpdate = [this](Phone& phone) {
    phone.manager->loadLocalManifest("project.manifest");
    supplyTheManifest(phone);
    runUntilIdle(phone.loop);
    phone.manager->update();
    runUntilIdle(phone.loop);
  };
  for (const auto& [name, call] : calls) {
    BOOST_TEST_INFO_SCOPE(name);
    const Action check = [this, cancels = name == "cancel"](Phone& phone) {
      BOOST_TEST(phone.messages == "");
      BOOST_TEST(std::ranges::count(phone.events, '8') == (readTree(phone.storage) == before ? 0 : 1));
      if (cancels) phone.update();
      BOOST_TEST((readTree(phone.storage) == after));
      BOOST_TEST((phone.manager->getState() == AssetsManager::State::UpToDate));
    };
    atEachCallback(update, call, check);
    atEachCallback(update, call, check, kWithThreads);
    atEachCallback(supplyThenUpdate, call, check, kWithThreads);
  }
}

BOOST_AUTO_TEST_CASE(hear_nothing_after_they_cancel) {
  std::optional<std::string> heard;
  const auto cancel = [&](Phone& phone) {
    const bool hasBegun = phone.manager->getState() != AssetsManager::State::Uninited;
    phone.manager->cancelUpdate();
    heard = hasBegun ? std::optional(phone.events) : std::nullopt;
  };
  atEachCallback(update, cancel, [&](Phone& phone) { BOOST_TEST(phone.events == heard.value_or("3 6 6 8")); });
}

BOOST_AUTO_TEST_CASE(cannot_lead_the_update_out_by_moving_a_link) {
  const std::string key = Workspace::readyName("d/changed", remote.assets["d/changed"]);
  const std::string zipKey = Workspace::readyName("d/new.zip", remote.assets["d/new.zip"]);
  const Tree outside{
      {"changed", "kept"}, {"d/changed", "kept"}, {".jsb-update/x", "kept"}, {"secret.zip", zipOf({{"secret", "s"}})}};
  scratch.writeFolder("outside", outside);
  const std::string work = "hot_temp/.jsb-update/";
  const Tree links{{"hot", ""},
                   {"hot/d", ""},
                   {"hot/project.manifest", "changed"},
                   {"hot_temp", ""},
                   {"hot_temp/d", ""},
                   {"hot_temp/d/new.zip", "secret.zip"},
                   {"hot_temp/project.manifest.temp", "changed"},
                   {"hot_temp/.jsb-update", ""},
                   {work + "next", ""},
                   {work + key + ".part", "changed"},
                   {work + zipKey + ".part", "secret.zip"},
                   {work + zipKey + ".unzipped", ""},
                   {work + zipKey, ""}};
  for (const auto& link : links) {
    BOOST_TEST_INFO_SCOPE(link.first);
    const auto moveLinkIn = [&](Phone&) {
      const std::filesystem::path path = scratch / "writable/" + link.first;
      std::filesystem::create_directories(path.parent_path());
      if (std::filesystem::exists(path)) std::filesystem::rename(path, scratch / "writable/aside");
      std::filesystem::create_symlink(scratch / "outside/" + link.second, path);
    };
    atEachCallback(update, moveLinkIn, [&](Phone&) {
      BOOST_TEST((readTree(scratch / "outside") == outside));
      BOOST_TEST(!scratch.has("writable/hot/d/secret"));
      if (!link.first.starts_with("hot/")) BOOST_TEST(!scratch.has("writable/hot/d/d"));
    });
  }
}

BOOST_AUTO_TEST_SUITE_END()
