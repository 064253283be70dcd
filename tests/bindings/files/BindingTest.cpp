#include <jsb/TaskQueue.h>
#include <jsb/se/ScriptEngine.h>
#include <jsb/sebind.h>

#include <filesystem>

#include "bindings/jsb_file_utils.h"
#include "runtime/base/File.h"
#include "runtime/base/Text.h"
#include "tests/support/Checks.h"
#include "tests/support/Files.h"

using namespace jsb;
using namespace jsb::testing;
using namespace std::string_literals;

namespace {

/// A VM in which `files` is jsb.fileUtils and `W` its writable path.
struct FileScripts {
  FileScripts() {
    files.setWritablePath(scratch.writeFolder("w", {{"./", ""}}) + "/");
    files.setTaskQueue(tasks);
    engine.start();
    jsb_register_file_utils(engine, files, link);
    engine.evalString("var files = jsb.fileUtils, W = files.getWritablePath(), outcome;");
  }
  ~FileScripts() { tasks->cancelAll(); }

  void mount(const Tree& tree) { files.setPackage(Package::open(scratch.writeApk("game.apk", tree))); }

  /// The awaited value of the expression as JSON, or what it threw.
  std::string js(const std::string& expression) {
    engine.evalString(concat("outcome = 'pending'; (async () => JSON.stringify(await (", expression,
                             ")))().catch(String).then((text) => (outcome = text));")
                          .c_str());
    while (tasks->hasPending()) tasks->deliver();
    return engine.getGlobalObject()->get("outcome").toStringForce();
  }

  /// Makes the folder `root` hold `tree`. Writing only what differs spares the disk thousands of files.
  std::string restoreRoot(Tree tree) const {
    for (const auto& [name, bytes] : scratch.has("root") ? readTree(scratch / "root") : Tree()) {
      if (tree.contains(name) && tree[name] == bytes) {
        tree.erase(name);
      } else {
        std::filesystem::remove(scratch / ("root/" + name));
      }
    }
    return scratch.writeFolder("root", tree);
  }

  enum class Root { Disk, Folder, Apk };

  std::string runConformance(Root root) {
    const auto install = [&](const Tree& tree) {
      std::filesystem::remove_all(scratch / "w");
      std::filesystem::create_directory(scratch / "w");
      auto fresh = FileUtils::create();
      fresh->setWritablePath(scratch / "w/");
      const std::string path = root == Root::Apk ? scratch.writeApk("game.apk", tree) : restoreRoot(tree);
      root == Root::Disk ? fresh->setDefaultResourceRootPath(path) : fresh->setPackage(Package::open(path));
      return fresh;
    };
    sebind::object_(engine.getGlobalObject())
        .function("install", install)
        .value("suite", readFile(sourcePath("tests/bindings/files/cases.json")));
    engine.evalString(readFile(sourcePath("tests/bindings/files/conformance.js")).c_str());
    return js(concat("runCases(suite, ", root != Root::Disk, ", install)"));
  }

  Scratch scratch;
  LogCapture log;
  std::shared_ptr<TaskQueue> tasks = std::make_shared<TaskQueue>();
  FileUtils files;
  HostLink link;
  se::ScriptEngine engine;
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(conformance, FileScripts)

BOOST_AUTO_TEST_CASE(on_disk) { BOOST_TEST(runConformance(Root::Disk) == "\"123 passed\""); }
BOOST_AUTO_TEST_CASE(in_a_folder) { BOOST_TEST(runConformance(Root::Folder) == "\"117 passed\""); }
BOOST_AUTO_TEST_CASE(in_an_apk) { BOOST_TEST(runConformance(Root::Apk) == "\"117 passed\""); }

BOOST_AUTO_TEST_SUITE_END()

BOOST_FIXTURE_TEST_SUITE(binding, FileScripts)

BOOST_AUTO_TEST_CASE(the_class_gives_the_instance_and_can_be_deleted) {
  BOOST_TEST(js("jsb.FileUtils.getInstance() === files && files instanceof jsb.FileUtils") == "true");
  BOOST_TEST(js("(delete jsb.FileUtils, typeof jsb.FileUtils + files.getSuitableFOpen('a'))") == "\"undefineda\"");
}

BOOST_AUTO_TEST_CASE(arguments_that_creator_accepts_give_its_result) {
  BOOST_TEST(js("files.normalizePath(null)") == "\"null\"");
  BOOST_TEST(js("(files.addSearchPath(1, 'yes'), files.addSearchPath(2, 0), files.getOriginalSearchPaths())") ==
             R"(["1","2"])");
  BOOST_TEST(js("files.purgeCachedEntries()") == "undefined");
}

BOOST_AUTO_TEST_CASE(other_arguments_throw_a_type_error_that_names_the_method) {
  for (const std::string call :
       {"getStringFromFile()", "isFileExist('a', 'b')", "setSearchPaths(['a', 1])", "writeDataToFile('text', W + 'a')",
        "writeToFile(null, W + 'a')", "writeValueVectorToFile({}, W + 'a')", "listFilesRecursively(W, {})",
        "renameFile('a')", "readTextFile('a', 'b')", "getValueMapFromData('', 'many')", "removeFileAsync()"}) {
    BOOST_TEST(contains(js("files." + call), "TypeError: FileUtils." + call.substr(0, call.find('('))));
  }
  BOOST_TEST(contains(js("files.writeDataToFile([], W)"), "argument 1 must be a typed array or an ArrayBuffer"));
  BOOST_TEST(js("files.getOriginalSearchPaths()") == "[]");
}

BOOST_AUTO_TEST_CASE(the_calls_that_a_script_answers_agree_with_the_native_ones) {
  // A path that is no string goes to the native method.
  BOOST_TEST(js(R"((() => {
    const parts = ['', '/', '.', 'a', 'B', 'É', '@assets', '@assets/', '资'];
    const extend = (paths) => paths.flatMap((path) => parts.map((part) => path + part));
    return ['isAbsolutePath', 'getFileDir', 'getFileExtension', 'getSuitableFOpen'].flatMap((method) =>
      extend(extend(extend(parts))).filter((path) => files[method](path) !== files[method]([path])));
  })())") == "[]");
  BOOST_TEST(contains(js("files.getFileDir('a', 'b')"), "TypeError: FileUtils.getFileDir"));
  BOOST_TEST(contains(js("files.isAbsolutePath.call({}, 'a')"), "TypeError: "));
}

BOOST_AUTO_TEST_CASE(a_subclass_answers_those_calls_itself) {
  struct WithDrives : FileUtils {
    bool isAbsolutePath(const std::string& path) const override { return path.starts_with("C:"); }
  } subclass;
  engine.cleanup();
  engine.start();
  jsb_register_file_utils(engine, subclass, link);
  BOOST_TEST(js("jsb.fileUtils.isAbsolutePath('C:/a')") == "true");
  engine.cleanup();
}

BOOST_AUTO_TEST_CASE(text_keeps_its_nul_bytes_and_its_byte_order_mark) {
  mount({{"nul", "a\0b"s}, {"marked", "\xEF\xBB\xBF{}"}});
  BOOST_TEST(js("files.getStringFromFile('nul')") == R"("a\u0000b")");
  BOOST_TEST(js("files.getStringFromFile('marked').charCodeAt(0)") == "65279");
  BOOST_TEST(js(R"(files.writeStringToFile('é\0资', W + '资源'))") == "true");
  BOOST_TEST(scratch.read("w/资源") == "é\0资"s);
}

BOOST_AUTO_TEST_CASE(bytes_are_written_from_any_view_or_buffer) {
  const auto written = [&](const std::string& bytes) {
    BOOST_TEST(js("files.writeDataToFile(" + bytes + ", W + 'a')") == "true");
    return scratch.read("w/a");
  };
  BOOST_TEST(written("Uint8Array.of(97, 98, 99, 100).subarray(1, 3)") == "bc");
  BOOST_TEST(written("Uint16Array.of(0x6261)") == "ab");
  BOOST_TEST(written("Uint8Array.of(97).buffer") == "a");
  BOOST_TEST(written("new ArrayBuffer(0)") == "");
}

BOOST_AUTO_TEST_CASE(a_recursive_listing_overwrites_the_array) {
  mount({{"d/a", ""}});
  BOOST_TEST(js("((list) => (files.listFilesRecursively('d', list), list))([1, 2, 3])") == R"(["@assets/d/a"])");
}

BOOST_AUTO_TEST_CASE(an_atlas_is_a_plain_object) {
  files.setPackage(Package::open(sourcePath("examples/game")));
  js("globalThis.atlas = files.createDictionaryWithContentsOfFile('res/sd/hero.plist')");
  BOOST_TEST(js("[atlas.constructor.name, Object.keys(atlas)]") == R"(["Object",["frames","metadata"]])");
  BOOST_TEST(js("atlas.frames['run_1.png'].frame") == R"("{{32,0},{32,48}}")");
}

BOOST_AUTO_TEST_CASE(a_saved_value_comes_back_with_its_types) {
  BOOST_TEST(js("files.writeToFile({ big: 5e9, tiny: 1e-20, bytes: Uint8Array.of(1), when: new Date(1e12), "
                "list: [null, ' ', undefined], ['__proto__']: { polluted: true } }, W + 'a')") == "true");
  BOOST_TEST(js("globalThis.back = files.getValueMapFromFile(W + 'a')") ==
             R"({"__proto__":{"polluted":true},"big":5000000000,"bytes":{"0":1},"list":[" "],"tiny":1e-20,)"
             R"("when":"2001-09-09T01:46:40.000Z"})");
  BOOST_TEST(js("[back.bytes instanceof Uint8Array, back.when instanceof Date, 'polluted' in back]") ==
             "[true,true,false]");
}

BOOST_AUTO_TEST_CASE(the_byte_count_of_a_plist_in_memory_is_clamped) {
  const std::string parse = "files.getValueMapFromData('<dict><key>a</key><true/></dict>', ";
  BOOST_TEST(js(parse + "1e9)") == R"({"a":true})");
  BOOST_TEST(js(parse + "-1)") == "{}");
}

BOOST_AUTO_TEST_CASE(a_value_that_cannot_be_saved_throws_and_keeps_the_old_save) {
  scratch.write("w/a", "old");
  const auto save = [&](const std::string& statements) {
    return js("files.writeToFile((() => { let v = {}; " + statements + "; return { v }; })(), W + 'a')");
  };
  BOOST_TEST(contains(save("v.list = [v]"), "the value is cyclic"));
  BOOST_TEST(contains(save("for (let i = 0; i < 1e5; i++) v = [v]"), "limit of 256"));
  BOOST_TEST(contains(save("v = new Array(4e9)"), "limit of 256 MiB"));
  BOOST_TEST(contains(save("v = 'x'.repeat(1 << 22); for (let i = 0; i < 60; i++) v = [v, v]"), "limit of 256 MiB"));
  BOOST_TEST(contains(save("v = new Date(NaN)"), "invalid Date"));
  BOOST_TEST(save("v = { get a() { throw new RangeError('mine'); } }") == "RangeError: mine");
  BOOST_TEST(scratch.read("w/a") == "old");
}

BOOST_AUTO_TEST_CASE(reads_call_back_later_with_a_value_or_a_message) {
  mount({{"marked.json", "\xEF\xBB\xBF{\"a\":1}"}, {"empty", ""}, {"bad.json", "{"}});
  const auto outcomeOf = [&](const std::string& call) {
    return js("new Promise((done) => { let later = false; files." + call +
              ", (...args) => done([later, ...args])); later = true; })");
  };
  BOOST_TEST(outcomeOf("readJsonFile('marked.json'") == R"([true,null,{"a":1}])");
  BOOST_TEST(outcomeOf("readTextFile('empty'") == R"([true,null,""])");
  BOOST_TEST(outcomeOf("readDataFile('nope'") == R"([true,"readFile failed!",null])");
  BOOST_TEST(outcomeOf("readJsonFile('bad.json'") == R"([true,"Parse json failed!",null])");
  BOOST_TEST(outcomeOf("readTextFile(''") == R"([false,"Path is empty",null])");
  BOOST_TEST(contains(log.text, "cannot read bad.json: SyntaxError"));
}

BOOST_AUTO_TEST_CASE(reads_without_a_callback_give_a_promise) {
  mount({{"a", "12"}, {"empty", ""}});
  BOOST_TEST(js("Promise.all([files.readTextFile('a'), files.readJsonFile('a')])") == R"(["12",12])");
  BOOST_TEST(js("files.readDataFile('a').then((data) => [data.constructor.name, data.byteLength])") ==
             R"(["ArrayBuffer",2])");
  BOOST_TEST(js("files.readDataFile('empty').then((data) => data.byteLength)") == "0");
  BOOST_TEST(js("files.readTextFile('nope')") == "Error: readFile failed! (nope)");
}

BOOST_AUTO_TEST_CASE(a_text_too_long_for_a_string_rejects_its_promise) {
  std::filesystem::resize_file(scratch.write("w/long", ""), size_t{512} << 20);
  BOOST_TEST(contains(js("files.getStringFromFileAsync(W + 'long')"), "over the limit"));
  BOOST_TEST(contains(js("files.readTextFile(W + 'long')"), "readFile failed!"));
}

BOOST_AUTO_TEST_CASE(each_promise_twin_gives_the_plain_calls_result_in_request_order) {
  js(R"(globalThis.calls = [
    ['createDirectory', W + 'd/e'], ['writeStringToFile', 'text', W + 'd/a'], ['renameFile', W + 'd/', 'a', 'b'],
    ['writeDataToFile', Uint8Array.of(1), W + 'd/c'], ['renameFile', W + 'd/c', W + 'd/a'],
    ['getStringFromFile', W + 'd/b'], ['getDataFromFile', W + 'd/a'], ['getFileSize', W + 'd/b'],
    ['writeValueMapToFile', { k: 1 }, W + 'd/a'], ['getValueMapFromFile', W + 'd/a'], ['listFiles', W + 'd'],
    ['writeValueVectorToFile', [2], W + 'd/a'], ['getValueVectorFromFile', W + 'd/a'], ['removeFile', W + 'd/a'],
    ['isFileExist', W + 'd/a'], ['isDirectoryExist', W + 'd'], ['removeDirectory', W + 'd'], ['removeFile', W + 'd'],
    ['getStringFromFile', 'nope'], ['getDataFromFile', 'nope'], ['getFileSize', 'nope'], ['listFiles', 'nope']])");
  const std::string plain = js("calls.map(([name, ...args]) => files[name](...args))");
  BOOST_TEST(contains(plain, R"([true,true,true,true,true,"text",{"0":1},4,true,{"k":1},)"));
  BOOST_TEST(js("Promise.all(calls.map(([name, ...args]) => files[name + 'Async'](...args)))") == plain);
  mount({{"d/a", ""}});
  BOOST_TEST(js("files.listFilesRecursivelyAsync('.')") == R"(["@assets/d/","@assets/d/a"])");
}

BOOST_AUTO_TEST_SUITE_END()
