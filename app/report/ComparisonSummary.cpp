#include "app/report/ComparisonSummary.h"

#include <boost/algorithm/string/join.hpp>
#include <boost/algorithm/string/replace.hpp>

#include "app/report/ComparisonFolder.h"
#include "app/report/Wording.h"
#include "host/Interrupts.h"
#include "runtime/base/Terminal.h"
#include "runtime/base/Text.h"

namespace jsb::report {
namespace {

constexpr std::size_t kMostRows = 15;
constexpr std::size_t kLongestCell = 400;

/// As a code span, in which nothing is markup or a mention. Only a table's bar and a backquote could end it.
std::string asCode(const std::string& text) {
  std::string line = text.substr(0, text.find('\n'));
  if (line.size() > kLongestCell) line = line.substr(0, kLongestCell) + "…";
  line = printableLine(line);
  boost::replace_all(line, "|", "¦");
  boost::replace_all(line, "`", "'");
  return line.empty() ? "" : concat('`', line, '`');
}

using Rows = std::vector<std::vector<std::string>>;

std::string tableOf(const std::vector<std::string>& heads, const Rows& rows) {
  const auto lineOf = [](const std::vector<std::string>& cells) {
    return concat("| ", boost::join(cells, " | "), " |\n");
  };
  std::string text = lineOf(heads) + lineOf({heads.size(), "---"});
  for (std::size_t at = 0; at < std::min(rows.size(), kMostRows); ++at) text += lineOf(rows[at]);
  return text + (rows.size() > kMostRows ? concat("\nThe page has ", rows.size() - kMostRows, " more.\n") : "");
}

std::string foldedTable(const std::string& title, const std::vector<std::string>& heads, const Rows& rows) {
  return rows.empty() ? ""
                      : concat("\n<details><summary>", title, " (", rows.size(), ")</summary>\n\n",
                               tableOf(heads, rows), "\n</details>\n");
}

Rows rowsOf(const std::vector<Problem>& problems) {
  Rows rows;
  for (const Problem& problem : problems) rows.push_back({asCode(problem.message)});
  return rows;
}

Rows rowsOf(const std::vector<compare::SizeChange>& changes) {
  Rows rows;
  for (const compare::SizeChange& change : changes) {
    rows.push_back({asCode(change.name), change.before ? describeSize(*change.before) : "added",
                    change.after ? describeSize(*change.after) : "removed", describeGrowth(change.growth())});
  }
  return rows;
}

std::string describeCosts(const compare::ScreenChange& screen) {
  if (!screen.before || !screen.after || !screen.before->stats || !screen.after->stats) return "";
  std::vector<std::string> moves;
  for (const auto& [name, value] : Stats::kFigures) {
    const auto [before, after] = std::pair((*screen.before->stats).*value, (*screen.after->stats).*value);
    const auto write = [isSize = value == &Stats::textureBytes](std::uint64_t amount) {
      return isSize ? describeSize(amount) : concat(amount);
    };
    if (write(before) != write(after)) moves.push_back(concat(name, ' ', write(before), " → ", write(after)));
  }
  return boost::join(moves, ", ");
}

}  // namespace

std::string formatMarkdown(const compare::Comparison& result, const compare::ComparisonOptions& options,
                           const std::vector<std::string>& tests) {
  const char* verdict = !result.problems.empty() ? "❌ Failed" : pendingInterrupt() != 0 ? "Stopped" : "✅ Passed";
  std::string text = concat("<!-- jsb compare -->\n## ", verdict, ": ", describeDifferences(result), "\n\n",
                            asCode(options.package), " beside ", asCode(options.oldPackage), ": ", result.reach[1],
                            ". The upgrade was tried on ", countOf(result.saves.size(), "save"), ".\n");
  Rows rows;
  for (std::size_t at = 0; at < result.problems.size(); ++at) {
    const bool isRegression = at < result.regressions.size();
    rows.push_back({asCode(result.problems[at].message), isRegression ? result.regressions[at].foundBy : "",
                    isRegression ? asCode(tests[at]) : ""});
  }
  if (!rows.empty()) text += '\n' + tableOf({"New problem", "Found by", "Test"}, rows);
  rows.clear();
  for (const std::string& warning : result.warnings) rows.push_back({asCode(warning)});
  text += foldedTable("Warnings", {"Warning"}, rows);
  text += foldedTable("Mended problems", {"Problem"}, rowsOf(result.mended));
  text += foldedTable("Old problems", {"Problem"}, rowsOf(result.kept));
  rows.clear();
  for (const compare::ScreenChange& screen : result.screens)
    rows.push_back({asCode(screen.scene), screen.route.empty() ? "" : asCode(screen.route.back()), screen.kind(),
                    describeCosts(screen)});
  text += foldedTable("Screens", {"Scene", "After", "Picture", "Costs"}, rows);
  if (!result.sizes) return text;
  text += foldedTable("Bundles", {"Bundle", "Old", "New", "Change"}, rowsOf(result.sizes->byBundle));
  text += foldedTable("Types of asset", {"Type", "Old", "New", "Change"}, rowsOf(result.sizes->byType));
  return text + foldedTable("Assets", {"Asset", "Old", "New", "Change"}, rowsOf(result.sizes->assets));
}

}  // namespace jsb::report
