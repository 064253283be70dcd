#include <jsb/Version.h>

#include <CLI/CLI.hpp>
#include <array>
#include <boost/algorithm/string/join.hpp>
#include <set>

#include "app/OutputGuard.h"
#include "app/cli/Commands.h"
#include "app/cli/Config.h"
#include "app/cli/JestOptions.h"
#include "app/cli/Options.h"
#include "app/cli/Signals.h"
#include "app/cli/Streams.h"
#include "host/Interrupts.h"
#include "runtime/base/Attempt.h"
#include "runtime/base/Terminal.h"
#include "runtime/base/Text.h"
#include "runtime/script/V8Version.h"

namespace jsb {
namespace {

struct CommandEntry {
  const char* name;
  const char* summary;
  void (*define)(Subcommand&, const Extensions&);
};

const std::array<CommandEntry, 13> kCommands{{
    {"run", "Boot a package with no display, and say whether it keeps running", defineRun},
    {"test", "Run *.test.ts and *.test.js files, with or without a game", defineTest},
    {"check", "Check every asset of a Creator build, without playing it", defineCheck},
    {"explore", "Play a Creator build unattended, and write a test for each fault found", defineExplore},
    {"compare", "Say what a new Creator build changed, and fail on what it broke", defineCompare},
    {"play", "Play a Creator build in a browser, and record a test", definePlay},
    {"init", "Write a configuration and a first test for a package", defineInit},
    {"tree", "Boot a Creator build, and print its scene", defineTree},
    {"which", "Show every place a name is looked for, and which file wins", defineWhich},
    {"ls", "List a folder of a package", defineLs},
    {"cat", "Print a file of a package", defineCat},
    {"manifest", "Write a folder's hot-update manifests", defineManifest},
    {"rehearse", "Apply a hot update to a package, restart, and check the result", defineRehearse},
}};

/// Every subcommand with all of its options, to be read and never run.
struct WholeGrammar {
  explicit WholeGrammar(const Extensions& extensions) {
    for (const CommandEntry& entry : kCommands) {
      Subcommand command(*parser.add_subcommand(entry.name), chosen);
      entry.define(command, extensions);
    }
  }

  CLI::App parser;
  std::function<int()> chosen;
};

std::vector<std::string> longOptionsOf(const CLI::App& command) {
  std::vector<std::string> names;
  for (const CLI::Option* option :
       command.get_options([](const CLI::Option* each) { return !each->get_group().empty(); })) {
    for (const std::string& name : option->get_lnames()) names.push_back("--" + name);
  }
  return names;
}

/// It shows no value, since one that follows a misspelt `--key` is a secret.
std::string describeUnexpected(const CLI::App& all) {
  const std::vector<std::string> words = all.remaining(true);
  const auto option = std::ranges::find_if(words, [](const std::string& word) { return word.starts_with('-'); });
  const CLI::App& command = all.get_subcommands().empty() ? all : *all.get_subcommands().front();
  if (option != words.end()) {
    const std::string name = option->substr(0, option->find_first_of("=: "));
    if (std::string ofJest = describeJestOption(name); command.get_name() == "test" && !ofJest.empty()) return ofJest;
    return concat("The following argument was not expected: ", name, suggestion(name, longOptionsOf(command)));
  }
  // A key with a space in it, and no quotes around it, leaves its second half over.
  const CLI::Option* key = command.get_option_no_throw("--key");
  if (key != nullptr && !key->empty()) return "There is an argument too many; a key with a space needs quotes";
  return "The following argument was not expected: " + words.at(0);
}

/// Every option that takes a path is an input, but for these. The folders of outputs guard their own files.
void checkOutputsOf(const CLI::App& command, const std::string& configFile) {
  const std::set<std::string> outputFiles{"--report", "--screenshot", "--output"};
  const std::set<std::string> otherFolders{"--output",    "--results-dir", "--coverage-dir",
                                           "--cache-dir", "--allow-read",  "--allow-write"};
  std::vector<NamedPath> outputs;
  std::vector<NamedPath> inputs{{"--config", configFile}};
  for (const CLI::Option* option : command.get_options()) {
    const std::string name = option->get_name();
    const std::string kind = option->get_type_name();
    const bool isOutput = kind == "FILE" && outputFiles.contains(name);
    const bool isPath = option->get_positional() || kind == "FILE" || kind == "PACKAGE" || kind.ends_with("DIR");
    if (!isOutput && (!isPath || otherFolders.contains(name))) continue;
    for (const std::string& text : option->results()) {
      const std::size_t start = kind.find('=') == std::string::npos ? 0 : text.find('=') + 1;
      if (!text.empty()) (isOutput ? outputs : inputs).push_back({name, text.substr(start)});
    }
    if (name == "PATH" && option->empty()) inputs.push_back({name, "."});
  }
  checkOutputs(outputs, inputs);
}

/// A script for bash, and for zsh after `bashcompinit`. Any word that is no command or option completes as a file.
std::string completionScript(const Extensions& extensions) {
  const WholeGrammar grammar(extensions);
  std::string names;
  std::string cases;
  for (const CLI::App* command : grammar.parser.get_subcommands({})) {
    names += concat(command->get_name(), ' ');
    cases += concat("    ", command->get_name(), ":-*) words=' ", boost::join(longOptionsOf(*command), " "), "' ;;\n");
  }
  return concat("_jsb() {\n  local words= word=${COMP_WORDS[COMP_CWORD]}\n  case ${COMP_WORDS[1]}:$word in\n", cases,
                "  esac\n  [ \"$COMP_CWORD\" = 1 ] && words='", names, "--help --version'\n",
                "  COMPREPLY=($(compgen -W \"$words\" -- \"$word\"))\n}\ncomplete -o default -F _jsb jsb");
}

int parseAndRun(int argc, const char* const* argv, const Extensions& extensions) {
  CLI::App parser("Runs and tests Cocos JSB game packages with no display.", "jsb");
  parser.set_version_flag("--version", concat("jsb " JSB_VERSION " (V8 ", se::v8Version(), ')'));
  parser.require_subcommand(0, 1);
  parser.get_formatter()->column_width(30);
  parser.footer("Exit status: 0 passed; 1 the scripts or tests failed; 2 the call or the package is unusable.");
  std::function<int()> chosen;
  const auto addPrinter = [&](const char* flag, const std::function<std::string()>& makeText, const char* help) {
    const auto print = [makeText] { return printLine(stdout, makeText()), kPassed; };
    parser.add_flag_callback(
        flag, [&chosen, print] { chosen = print; }, help);
  };
  addPrinter(
      "--completion", [&] { return completionScript(extensions); },
      "Print a script that completes jsb's words in bash");
  addPrinter(
      "--config-schema", [&] { return Config::schemaOf(WholeGrammar(extensions).parser); },
      "Print the JSON Schema of jsb.config.json");

  const std::vector<std::string_view> words(argv, argv + argc);
  const auto has = [&words](std::string_view word) { return std::ranges::count(words, word) > 0; };
  std::optional<Config> config;
  for (const CommandEntry& entry : kCommands) {
    CLI::App& grammar = *parser.add_subcommand(entry.name, entry.summary);
    // Defining the options of them all would take a fortieth of a start-up.
    if (!has(entry.name)) continue;
    Subcommand command(grammar, chosen);
    entry.define(command, extensions);
    if (entry.define == defineInit) continue;
    command.option("--config FILE", nonEmpty,
                   "Take further options from this file (default: jsb.config.json, if there is one)");
    if (!config && !has("--help") && !has("-h")) config.emplace(words);
    if (config) config->prepare(grammar);
  }
  try {
    parser.parse(argc, argv);
  } catch (const CLI::Success& request) {
    return parser.exit(request);
  } catch (const CLI::ParseError& error) {
    const auto given = parser.get_subcommands();
    throw Error(concat(parser.remaining(true).empty() ? error.what() : describeUnexpected(parser), "\nSee `jsb ",
                       given.empty() ? "" : given[0]->get_name() + ' ', "--help`."));
  }
  if (config && !config->isEmpty() && !parser.get_subcommands().empty()) {
    config->checkKeys(WholeGrammar(extensions).parser);
    config->apply(*parser.get_subcommands().front());
  }
  if (config && !parser.get_subcommands().empty()) checkOutputsOf(*parser.get_subcommands().front(), config->path());
  if (chosen) return chosen();
  printLine(stderr, parser.help());
  return kUnusable;
}

}  // namespace

int runCommand(int argc, const char* const* argv, const Extensions& extensions) {
  prepareStreams();
  setAdviser(adviseOption);
  int status = kUnusable;
  auto failure = failureOf<std::exception>([&] { status = parseAndRun(argc, argv, extensions); });
  if (const auto loss = failureOf(checkStreams); !failure && pendingInterrupt() == 0) failure = loss;
  if (failure) printLog(LogLevel::Error, *failure);
  endIfInterrupted();
  return failure && status != kFailed ? kUnusable : status;
}

}  // namespace jsb
