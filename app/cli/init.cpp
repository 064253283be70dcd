#include <filesystem>

#include "app/OutputFile.h"
#include "app/cli/Commands.h"
#include "app/cli/Config.h"
#include "app/cli/Options.h"
#include "runtime/base/Terminal.h"
#include "runtime/base/Text.h"

namespace jsb {
namespace {

struct InitCall {
  std::filesystem::path folder() const { return folderName.empty() ? "." : folderName; }

  std::string folderName;
  std::string game;
  /// The options that go into the file as they were given.
  nlohmann::ordered_json kept = nlohmann::ordered_json::object();
};

constexpr std::string_view kTestOfCreatorBuild =
    R"(test('the game reaches its first scene, and keeps running', async () => {
  await game.boot();
  await game.step(60);
  expect(game.scene).toBeTruthy();
  // `npx jsb tree` shows what is on the screen. Then play it, for example:
  // await game.getByText('Play').tap();
}, 30_000);
)";

constexpr std::string_view kTestOfPlainPackage = R"(test('the scripts run with no error', async () => {
  await expect(game.boot()).resolves.toBeUndefined();
  await game.step(60);
});
)";

constexpr std::string_view kFirstTestWithNoGame = R"(test('a test can use the files of the runtime', () => {
  expect(jsb.fileUtils.getWritablePath()).toMatch(/\/$/);
});
)";

/// With Jest's own types installed, only what jsb adds to them is taken. Below the project's file, it keeps its
/// `paths`.
std::string tsconfigFor(const std::filesystem::path& folder, bool isBelowProjects) {
  const bool hasJestTypes = exists(folder / "node_modules/@types/jest");
  return concat('{', isBelowProjects ? "\n  \"extends\": \"../tsconfig.json\",\n  \"exclude\": []," : "", R"(
  "compilerOptions": {
    "target": "es2022",
    "module": "esnext",
    "moduleResolution": "bundler",
    "lib": )",
                hasJestTypes ? R"(["es2022", "dom"])" : R"(["es2022"])", R"(,
    "types": )",
                hasJestTypes ? R"(["jest", "jsb-runtime/game"])" : R"(["jsb-runtime"])", R"(,
    "strict": true,
    "noEmit": true,
    "skipLibCheck": true,
    "resolveJsonModule": true,
    "experimentalDecorators": true
  },
  "include": ["**/*.test.ts"]
}
)");
}

int initialize(const InitCall& call) {
  const std::filesystem::path folder = call.folder();
  nlohmann::ordered_json config{{"$schema", "./node_modules/jsb-runtime/config.schema.json"}};
  std::string_view test = kFirstTestWithNoGame;
  if (!call.game.empty()) {
    const Game game = Game::mount(call.game, {});
    game.checkBootable();
    test = game.profile.generation == BuildProfile::Generation::Plain ? kTestOfPlainPackage : kTestOfCreatorBuild;
    config["game"] = call.game.starts_with('/')
                         ? call.game
                         : proximate(std::filesystem::absolute(call.game), absolute(folder)).native();
  }
  config.update(call.kept);

  const auto write = [&folder](const char* name, std::string_view text) {
    const std::filesystem::path path = (folder / name).lexically_normal();
    const bool isNew = !exists(symlink_status(path));
    if (isNew) writeOutputFile(path, text);
    printLine(stdout, printableLine(concat(isNew ? "wrote " : "kept  ", path.native())));
  };
  // A Creator project has a tsconfig.json of its own, for the game's scripts.
  const bool isFresh = !exists(folder / kConfigName);
  write(kConfigName, config.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + '\n');
  const bool hasOwnTsconfig = isFresh && exists(folder / "tsconfig.json");
  write(hasOwnTsconfig ? "tests/tsconfig.json" : "tsconfig.json", tsconfigFor(folder, hasOwnTsconfig));
  write("tests/boot.test.ts", test);
  if (isFresh && call.kept.contains("key"))
    logWarning(concat(kConfigName, " holds the key; to keep it secret, take it out and set JSB_KEY"));
  printLine(stdout, "Now run `jsb test tests`.");
  return kPassed;
}

}  // namespace

void defineInit(Subcommand& command, const Extensions& /*extensions*/) {
  const auto call = std::make_shared<InitCall>();
  command.argument("DIR", call->folderName, "The project's folder (default: .)", Subcommand::Need::Optional);
  command.option("--game PACKAGE", call->game, "The package that the tests are to play");
  for (const std::string usage : {"--key KEY", "--screen WIDTHxHEIGHT", "--language TAG", "--platform NAME",
                                  "--stub NAME", "--ignore-error REGEX"}) {
    const std::string key = Config::keyOf(usage.substr(2, usage.find(' ') - 2));
    const bool isList = key == "stub" || key == "ignoreError";
    const auto keep = [&kept = call->kept, key, isList](const std::string& text) {
      isList ? kept[key].push_back(nonEmpty(text)) : void(kept[key] = nonEmpty(text));
    };
    command.option(usage, keep, "As for `jsb test`. It goes into the configuration");
  }
  command.action([call] { return initialize(*call); });
}

}  // namespace jsb
