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
    for (PageJson blemish : screen.view.blemishes) {
      blemish["screen"] = map["screens"].size();
      map["blemishes"].push_back(blemish);
    }
    PageJson exits = PageJson::array();
    for (const auto& [label, target] : screen.exits) exits.push_back(PageJson::array({label, screenOrNull(target)}));
    map["screens"].push_back({{"scene", screen.view.scene},
                              {"picture", imageUrl(screen.picture)},
                              {"texts", screen.view.texts},
                              {"nodes", screen.view.nodes},
                              {"exits", exits}});
  }
  for (const auto& [name, places] : atlas.classes) {
    PageJson methods = PageJson::array();
    for (const auto& [method, place] : places)
      methods.push_back({{"name", method}, {"hasRun", place.hasRun(atlas.functions)}});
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
  page["warnings"] = result.warnings;
  page["failures"] = PageJson::array();
  std::vector<std::string> names;
  for (std::size_t number = 1; names.size() < result.tests.size(); ++number) {
    const std::string name = concat("failure-", number, ".test.js");
    if (!isFreeForOutput(folder / name)) continue;
    const Problem& problem = result.problems[names.size()];
    const std::string& code = result.tests[names.size()];
    writeOutputFile(folder / name, signedScript(options.asComment(result.device.value_or(DeviceProfile())) + code));
    page["failures"].push_back(
        {{"file", name}, {"problem", problem.message + '\n' + formatStack(problem.frames)}, {"code", code}});
    names.push_back(name);
  }
  writeOutputFile(folder / "index.html",
                  formatPage("explore", {"screen-facts.js", "map-layout.js", "map.js", "search.js"}, page));
  return names;
}

}  // namespace jsb::report
