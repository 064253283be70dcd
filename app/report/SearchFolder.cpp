#include "app/report/SearchFolder.h"

#include <fnmatch.h>

#include "app/OutputFile.h"
#include "app/OutputGuard.h"
#include "app/report/Page.h"
#include "runtime/base/Text.h"

namespace jsb::report {
namespace {

using PageJson = nlohmann::json;

PageJson screenOrNull(std::optional<std::size_t> index) { return index ? PageJson(*index) : nullptr; }

/// js/pages/search.js says what the fields mean.
PageJson mapOf(const explore::Atlas& atlas) {
  PageJson map{{"screens", PageJson::array()},
               {"blemishes", PageJson::array()},
               {"classes", PageJson::array()},
               {"scenes", atlas.scenes},
               {"unreachedScenes", atlas.unreachedScenes()}};
  for (const explore::Atlas::Screen& screen : atlas.screens) {
    PageJson exits = PageJson::array();
    for (const auto& [label, target] : screen.exits) exits.push_back(PageJson::array({label, screenOrNull(target)}));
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

void withdrawSearchPage(const std::filesystem::path& folder) {
  std::error_code ignored;
  const std::filesystem::path page = folder / "index.html";
  if (is_regular_file(page, ignored) && isFreeForOutput(page)) remove(page, ignored);
}

void prepareSearchFolder(const std::filesystem::path& folder) {
  checkOutputFile(folder / "index.html");
  checkFreeForOutput(folder / "index.html", "--output");
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    const bool isTest = fnmatch("failure-+([0-9]).test.js", entry.path().filename().c_str(), FNM_EXTMATCH) == 0;
    if (isTest && isFreeForOutput(entry.path())) remove(entry.path());
  }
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
  for (std::size_t number = 1; names.size() < result.tests.size(); ++number) {
    const std::string name = concat("failure-", number, ".test.js");
    if (!isFreeForOutput(folder / name)) continue;
    const explore::Atlas::Failure& failure = result.atlas.failures[names.size()];
    const auto& [code, ignoredErrors] = result.tests[names.size()];
    GameOptions own = options;
    for (const std::string& pattern : ignoredErrors) own.filter.add(pattern);
    writeOutputFile(folder / name, signedScript(own.asComment(result.device.value_or(DeviceProfile())) + code));
    const std::string owner = failure.node.empty() ? "" : concat("    on the node \"", failure.node, "\"\n");
    page["failures"].push_back(
        {{"file", name},
         {"problem", concat(failure.problem.message, '\n', owner, formatStack(failure.problem.frames))},
         {"code", code},
         {"screen", screenOrNull(failure.screen)}});
    names.push_back(name);
  }
  writeOutputFile(folder / "index.html",
                  formatPage("explore", {"screen-facts.js", "map-layout.js", "map.js", "search.js"}, page));
  return names;
}

}  // namespace jsb::report
