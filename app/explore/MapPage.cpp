#include "app/explore/MapPage.h"

#include <algorithm>

#include "app/Markup.h"
#include "app/PageHead.h"
#include "runtime/base/Text.h"

namespace jsb::explore {
namespace {

/// The map is a tree of nested lists, in which a screen stands to the right of the one before it on its shortest route.
constexpr std::string_view kMapStyle = R"(<style>
body { max-width: none; }
.map { overflow-x: auto; padding-bottom: 1rem; }
.map ul { margin: 0; }
.map li { position: relative; display: flex; align-items: flex-start; }
.map li li::before { content: ""; position: absolute; inset: 0 auto 0 0; border-left: 2px solid var(--faint); }
.map li li:first-child::before { top: 3rem; }
.map li li:last-child::before { bottom: calc(100% - 3rem - 2px); }
.way { flex: none; display: flex; align-items: flex-end; width: 8rem; height: calc(3rem + 2px); padding: 0 .4rem; overflow: hidden; border-bottom: 2px solid var(--faint); font-size: 12px; line-height: 1.2; }
.screen { flex: none; width: 14rem; margin-bottom: .75rem; padding: .5rem; background: var(--card); border: 1px solid var(--line); border-radius: 8px; font-size: 13px; }
.screen:target { outline: 3px solid var(--passed); }
.screen img { max-height: 12rem; margin: 0 auto .25rem; }
.map li > ul { padding-left: 1rem; background: linear-gradient(var(--faint), var(--faint)) 0 3rem / 1rem 2px no-repeat; }
a { color: inherit; }
</style>
)";

/// Browsers flatten elements that are nested much deeper than this many screens make them.
constexpr std::size_t kDeepestBranch = 40;

std::string screenCard(const Atlas& atlas, std::size_t index) {
  const Atlas::Screen& screen = atlas.screens[index];
  std::string exits;
  for (const auto& [label, target] : screen.exits) {
    exits +=
        concat("<p>", escaped(label), " → ",
               target ? concat("<a href=\"#screen-", *target + 1, "\">screen ", *target + 1, "</a>") : "the game quits",
               "</p>");
  }
  return concat(
      "<div class=\"screen\" id=\"screen-", index + 1, "\">",
      screen.picture.empty()
          ? ""
          : concat("<img alt=\"Screen ", index + 1, "\" src=\"data:image/jpeg;base64,", screen.picture, "\">"),
      "<b>", index + 1, ". ", escaped(screen.view.scene), "</b>",
      exits.empty()
          ? ""
          : concat("<details><summary>", countOf(screen.exits.size(), "way"), " out</summary>", exits, "</details>"),
      "</div>");
}

/// A branch that is too deep is added to `roots`, to start again at the left.
std::string branch(const Atlas& atlas, std::size_t index, std::size_t depth, std::vector<std::size_t>& roots) {
  const Atlas::Screen& screen = atlas.screens[index];
  std::string children;
  for (std::size_t child = 0; child < atlas.screens.size(); ++child) {
    if (atlas.screens[child].parent != index) continue;
    depth < kDeepestBranch ? void(children += branch(atlas, child, depth + 1, roots)) : roots.push_back(child);
  }
  return concat("<li>", depth == 0 ? "" : concat("<div class=\"way\">", escaped(screen.route.back().label), "</div>"),
                screenCard(atlas, index), children.empty() ? "" : concat("<ul>", children, "</ul>"), "</li>\n");
}

std::string mapSection(const Atlas& atlas) {
  std::vector<std::size_t> roots;
  for (std::size_t index = 0; index < atlas.screens.size(); ++index) {
    if (!atlas.screens[index].parent) roots.push_back(index);
  }
  std::string html = "<h2>Screens</h2><div class=\"map\" tabindex=\"0\"><ul>";
  for (std::size_t at = 0; at < roots.size(); ++at) html += branch(atlas, roots[at], 0, roots);
  return html + "</ul></div>\n";
}

std::string listSection(std::string_view heading, const std::vector<std::string>& lines) {
  std::string items;
  for (const std::string& line : lines) items += concat("<li>", escaped(line), "</li>");
  return lines.empty() ? "" : concat("<h2>", heading, "</h2><ul>", items, "</ul>\n");
}

std::vector<std::string> coverageLines(const FunctionsRun& functions) {
  std::vector<std::string> lines;
  for (const auto& [script, starts] : functions) {
    const auto run = std::ranges::count_if(starts, [](const auto& function) { return function.second; });
    lines.push_back(concat(run * 100 / std::ssize(starts), "% (", run, " of ", countOf(starts.size(), "function"),
                           ") in ", script));
  }
  return lines;
}

}  // namespace

std::string formatMapPage(const Atlas& atlas, const std::string& package, const std::vector<WrittenTest>& tests) {
  std::string failures;
  for (std::size_t index = 0; index < atlas.failures.size(); ++index) {
    const Atlas::Failure& failure = atlas.failures[index];
    failures += concat("<article><h3>", tests[index].fileName, "</h3>",
                       preformatted(failure.fault.message + '\n' + failure.fault.stack, "message"),
                       preformatted(tests[index].code), "</article>\n");
  }
  return concat(kPageHead, kMapStyle, "<title>jsb explore</title><h1 class=\"", failures.empty() ? "passed" : "failed",
                "\">", countOf(atlas.failures.size(), "failure"), "</h1><p class=\"faint\">", escaped(package), ": ",
                countOf(atlas.steps, "step"), " reached ", countOf(atlas.screens.size(), "screen"), " in ",
                countOf(atlas.scenes.size(), "scene"), "</p>\n", failures.empty() ? "" : "<h2>Failures</h2>\n",
                failures, mapSection(atlas), listSection("Scenes never reached", atlas.unreachedScenes()),
                listSection("Coverage", coverageLines(atlas.functions)), listSection("Warnings", atlas.warnings()),
                "</html>\n");
}

}  // namespace jsb::explore
