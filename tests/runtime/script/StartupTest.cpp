// Cocos' start-up order, as an embedder writes it.

#include <jsb/cocos.h>

#include "tests/runtime/script/Engine.h"
#include "tests/support/Files.h"

using namespace jsb::testing;

namespace {

class RecordingFileUtils : public cocos2d::FileUtils {
 public:
  Status getContents(const std::string& name, cc::ResizableBuffer* buffer) override {
    reads.push_back(name);
    return FileUtils::getContents(name, buffer);
  }
  std::vector<std::string> reads;
};

struct Embedder {
  void boot(const Tree& tree) {
    const auto package = jsb::Package::open(scratch.writeApk("game.apk", tree));
    jsb_add_builtin(*package);
    jsb::FileUtils::setDelegate(files);
    files->setPackage(package);
    files->setWritablePath(scratch.path());
    jsb_init_file_operation_delegate();
    start();
  }

  static void start() {
    jsb_register_all_modules();
    BOOST_TEST(se::ScriptEngine::getInstance()->start());
    BOOST_TEST(jsb_run_script("jsb-adapter/jsb-builtin.js"));
    BOOST_TEST(jsb_run_script("main.js"));
  }

  ~Embedder() {
    se::ScriptEngine::destroyInstance();
    jsb::FileUtils::destroyInstance();
  }

  Scratch scratch;
  LogCapture log;
  RecordingFileUtils* files = new RecordingFileUtils;
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(startup, Embedder)

BOOST_AUTO_TEST_CASE(both_boot_scripts_travel_through_the_delegate_and_get_contents) {
  boot({{"main.js", "console.log(typeof setTimeout)"}});
  BOOST_TEST((files->reads == std::vector<std::string>{"@assets/jsb-adapter/jsb-builtin.js", "@assets/main.js"}));
  BOOST_TEST(log.text == "JS: function\n");
}

BOOST_AUTO_TEST_CASE(a_package_with_no_builtin_gets_jsbs_own) {
  jsb::FileUtils::setDelegate(files);
  files->setPackage(
      jsb::Package::open(scratch.writeApk("game.apk", {{"main.js", "setTimeout(() => console.log('tick'), 1000)"}})));
  jsb_init_file_operation_delegate();
  start();
  while (jsb_tick() == jsb::TickResult::Busy) {
  }
  BOOST_TEST(log.text == "JS: tick\n");
}

BOOST_AUTO_TEST_CASE(ticks_run_until_a_restart_or_nothing_is_pending) {
  boot({{"main.js", R"(
    const isFirst = jsb.fileUtils.getSearchPaths().length === 1;
    jsb.fileUtils.addSearchPath('patch');
    setTimeout(() => (isFirst ? __restartVM() : console.log(performance.now())), 1000);
  )"}});
  BOOST_TEST((jsb_tick() == jsb::TickResult::Restart));
  start();
  BOOST_TEST((jsb_tick() == jsb::TickResult::Busy));
  BOOST_TEST((jsb_tick() == jsb::TickResult::Idle));
  BOOST_TEST(log.text == "JS: 1000\n");
}

BOOST_AUTO_TEST_CASE(native_code_reaches_modules_and_the_namespace) {
  boot({{"main.js", ""}, {"sum.js", "module.exports = 1 + 2;"}});
  se::Value sum;
  BOOST_TEST(jsb_run_script_module("sum", &sum));
  BOOST_TEST(sum.toInt32() == 3);
  BOOST_TEST(__jsbObj->get("fileUtils").isObject());
}

BOOST_AUTO_TEST_CASE(a_script_cannot_have_its_engine_destroyed_under_it) {
  boot({{"main.js", ""}});
  sebind::object_(__jsbObj).function("quit", &se::ScriptEngine::destroyInstance);
  BOOST_TEST(se::ScriptEngine::getInstance()->evalString("jsb.quit(); log('on')"));
  BOOST_TEST(log.text == "the script engine cannot be destroyed from inside a script\nJS: on\n");
}

BOOST_AUTO_TEST_CASE(a_running_vm_keeps_its_file_utils) {
  boot({{"main.js", ""}, {"a.txt", "kept"}});
  jsb::FileUtils::destroyInstance();
  BOOST_TEST(contains(log.text, "FileUtils was replaced or destroyed after the script engine started"));
  se::ScriptEngine::getInstance()->evalString("log(jsb.fileUtils.getStringFromFile('a.txt'))");
  BOOST_TEST(contains(log.text, "JS: kept\n"));
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_CASE(scripts_travel_through_the_two_virtual_reads) {
  struct Overriding : jsb::FileUtils {
    std::string getStringFromFile(const std::string& name) override {
      return name.ends_with("lost.js") ? "" : "'override'";
    }
    jsb::Data getDataFromFile(const std::string& name) override { return jsb::Data(name); }
  };
  const auto package = std::make_shared<jsb::Package>();
  for (const char* name : {"main.js", "lost.js"}) package->addBuiltIn(name, "'disk'");
  package->addBuiltIn("secret.jsc", "");
  jsb::FileUtils::setDelegate(new Overriding);
  jsb::FileUtils::getInstance()->setPackage(package);
  {
    Engine engine;
    jsb_init_file_operation_delegate();
    for (const char* name : {"main.js", "only-in-the-override.js"}) {
      se::Value result;
      BOOST_TEST((jsb_run_script(name, &result) && result.toStringForce() == "override"));
    }
    BOOST_TEST((!jsb_run_script("lost.js") && !jsb_run_script("secret.js")));
    BOOST_TEST(engine.errors.at(0).message == "@assets/lost.js: the script cannot be read");
    BOOST_TEST(lacks(engine.errors.at(1).message, "empty"));
  }
  jsb::FileUtils::destroyInstance();
}
