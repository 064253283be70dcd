#include "app/report/SearchFolder.h"

#include <fnmatch.h>

#include "app/OutputFile.h"
#include "app/OutputGuard.h"
#include "app/report/Page.h"
#include "app/test/KeptInstall.h"
#include "runtime/base/Attempt.h"
#include "runtime/base/Text.h"

namespace jsb::report {
namespace {

using PageJson = nlohmann::json;

PageJson screenOrNull(std::optional<std::size_t> index) { return index ? PageJson(*index) : nullptr; }

std::filesystem::path saveOf(const std::filesystem::path& test) {
  return test.parent_path() / test.stem().replace_extension("save");
}

/// js/pages/search.js says what the fields mean.
PageJson mapOf(const explore::Atlas& atlas) {
  PageJson map{{"screens", PageJson::array()},
               {"blemishes", PageJson::array()},
               {"classes", PageJson::array()},
               {"scenes", atlas.scenes},
               {"unreachedScenes", atlas.unreachedScenes()}};
  for (const explore::Atlas::Screen& screen : atlas.screens) {
    PageJson exits = PageJson::array();
    for (const auto& [exit, way] : screen.exits)
      exits.push_back(PageJson::array({exit.first, screenOrNull(exit.second)}));
    map["screens"].push_back({{"scene", screen.view.scene},
                              {"picture", imageUrl(screen.picture)},
                              {"texts", screen.portrait.texts},
                              {"nodes", screen.portrait.nodes},
                              {"exits", exits}});
  }
  for (const auto& [facts, screen, picture] : atlas.blemishes) {
    PageJson& blemish = map["blemishes"].emplace_back(facts);
    blemish["screen"] = screen;
    if (!picture.empty()) blemish["picture"] = imageUrl(picture);
  }
  for (const auto& [name, places] : atlas.classes) {
    PageJson methods = PageJson::array();
    for (const auto& [method, place] : places)
      methods.push_back({{"name", method}, {"hasRun", place.hasRun(atlas.lore.functions)}});
    map["classes"].push_back({{"name", name}, {"methods", methods}});
  }
  return map;
}

}  // namespace

void withdraw(const std::filesystem::path& file) {
  std::error_code ignored;
  if (is_regular_file(file, ignored) && isFreeForOutput(file)) remove(file, ignored);
}

void prepareSearchFolder(const std::filesystem::path& folder) {
  checkOutputFile(folder / "index.html");
  checkFreeForOutput(folder / "index.html", "--output");
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    const bool isTest = fnmatch("failure-+([0-9]).test.js", entry.path().filename().c_str(), FNM_EXTMATCH) == 0;
    if (!isTest || !isFreeForOutput(entry.path())) continue;
    const std::filesystem::path save = saveOf(entry.path());
    const bool isItsOwn =
        readFile(entry.path()).find(concat("\"writable\":\"", save.filename().native())) != std::string::npos;
    if (isItsOwn && !failureOf([&] { test::checkFreeForInstall(save); })) remove_all(save);
    remove(entry.path());
  }
}

std::string writeTestFile(const explore::WrittenTest& written, GameOptions options, const DeviceProfile& device,
                          const std::filesystem::path& folder) {
  std::filesystem::path file;
  for (std::size_t number = 1; file.empty() || exists(symlink_status(file)) || exists(symlink_status(saveOf(file)));
       ++number)
    file = folder / concat("failure-", number, ".test.js");
  if (std::string& save = options.application.earlierInstall; !save.empty()) {
    test::keepInstall(save, saveOf(file));
    save = saveOf(file).filename();
  }
  for (const std::string& pattern : written.ignoredErrors) options.filter.add(pattern);
  writeOutputFile(file, signedScript(options.asComment(device) + written.code));
  return file.filename();
}

std::string describeOwned(const Problem& problem, const std::string& node) {
  return concat(problem.message, '\n', node.empty() ? "" : concat("    on the node \"", node, "\"\n"),
                formatStack(problem.frames));
}

std::vector<std::string> writeSearchFolder(const explore::SearchResult& result, const GameOptions& options,
                                           const std::filesystem::path& folder) {
  PageJson page = mapOf(result.atlas);
  page["summary"] = concat(options.package, " on ", result.phone, ": ", result.atlas.describeReach());
  page["hasFailed"] = !result.problems.empty();
  // Blemishes and failures have places of their own.
  PageJson& remarks = page["warnings"] = PageJson::array();
  for (std::size_t index = result.tests.size(); index < result.problems.size(); ++index)
    remarks.push_back("The search failed: " + result.problems[index].message);
  std::ranges::copy_if(result.warnings, std::back_inserter(remarks), [&](const std::string& warning) {
    return std::ranges::none_of(result.atlas.blemishes,
                                [&](const auto& each) { return each.facts["message"] == warning; });
  });
  page["failures"] = PageJson::array();
  std::vector<std::string> names;
  for (const explore::WrittenTest& test : result.tests) {
    const explore::Atlas::Failure& failure = result.atlas.failures[names.size()];
    page["failures"].push_back(
        {{"file", names.emplace_back(writeTestFile(test, options, result.device.value_or(DeviceProfile()), folder))},
         {"problem", describeOwned(failure.problem, failure.node)},
         {"code", test.code},
         {"screen", screenOrNull(failure.screen)}});
  }
  writeOutputFile(folder / "index.html",
                  formatPage("explore", {"screen-facts.js", "map-layout.js", "map.js", "search.js"}, page));
  return names;
}

}  // namespace jsb::report
