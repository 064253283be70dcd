#include "app/test/HtmlReport.h"

#include <array>
#include <boost/algorithm/string/join.hpp>
#include <cmath>

#include "app/Markup.h"
#include "app/PageHead.h"
#include "app/test/Reports.h"
#include "runtime/base/Base64.h"
#include "runtime/base/Text.h"

namespace jsb::test {
namespace {

/// In the order of Status. Each is also a class in the page's style.
constexpr std::array<const char*, 4> kStatusWords{"passed", "failed", "skipped", "todo"};
constexpr std::array<const char*, 4> kStatusMarks{"✓", "✕", "○", "✎"};

std::string imageTag(const std::string& bytes, std::string_view description, std::string_view cssClass = "") {
  return concat("<img class=\"", cssClass, "\" alt=\"", escaped(description), "\" src=\"data:image/",
                bytes.starts_with("\x89PNG") ? "png" : "jpeg", ";base64,", encodeBase64(bytes), "\">");
}

std::string foldedText(std::string_view title, const std::string& text) {
  return text.empty() ? "" : concat("<details><summary>", title, "</summary>", preformatted(text), "</details>\n");
}

/// A dot where the finger came down, and a line to where it went.
std::string touchMark(const std::vector<double>& touch) {
  if (touch.size() != 4) return "";
  const auto at = [&](std::size_t index) { return concat('"', std::round(touch[index] * 1000) / 10, "%\""); };
  return concat("<svg aria-hidden=\"true\"><line x1=", at(0), " y1=", at(1), " x2=", at(2), " y2=", at(3),
                "/><circle r=\"9\" cx=", at(0), " cy=", at(1), "/></svg>");
}

std::string screenFigure(const Screen& screen) {
  return concat("<figure><div class=\"frame\">", imageTag(screen.image, screen.caption), touchMark(screen.touch),
                "</div><figcaption>", escaped(screen.caption), "</figcaption></figure>\n");
}

std::string mismatchSection(const Mismatch& mismatch) {
  return concat("<h4>The screenshot ", escaped(mismatch.name),
                "</h4><div class=\"pair\"><figure class=\"slider\"><div class=\"frame\">",
                imageTag(mismatch.expected, "Expected"), imageTag(mismatch.actual, "Actual", "actual"),
                "</div><input type=\"range\" aria-label=\"How much of the expected picture is shown\">",
                "<figcaption>Expected on the left, actual on the right</figcaption></figure>",
                screenFigure({"The pixels that differ", mismatch.difference}), "</div>\n");
}

std::string failureArticle(const FileResult& file, const TestResult& test) {
  const Evidence& evidence = test.evidence;
  std::string html = concat("<article><h3>", escaped(joinTitles(test.titles)), "</h3><p class=\"faint\">",
                            escaped(file.path), "</p>\n");
  for (const Failure& failure : test.failures) {
    html += preformatted(failure.message, "message") +
            preformatted(concat(failure.excerpt, failure.excerpt.empty() ? "" : "\n\n", failure.stack));
  }
  for (const Mismatch& mismatch : evidence.mismatches) html += mismatchSection(mismatch);
  if (evidence.film.size() > 1) {
    html += "<h4>The screen at each input</h4><div class=\"film\" tabindex=\"0\">";
    for (std::size_t index = 0; index + 1 < evidence.film.size(); ++index) html += screenFigure(evidence.film[index]);
    html += "</div>\n";
  }
  if (!evidence.film.empty() && evidence.mismatches.empty())
    html += "<h4>The end</h4>" + screenFigure(evidence.film.back());
  for (const std::string& note : evidence.screenNotes) html += concat("<p class=\"faint\">", escaped(note), "</p>");
  return concat(html, foldedText("Log", test.titles.front() == kOutsideTests ? file.output : evidence.log),
                foldedText("Requests", boost::join(evidence.requests, "\n")), foldedText("Scene tree", evidence.tree),
                "</article>\n");
}

std::string fileSection(const FileResult& file, const std::vector<TestResult>& tests) {
  const auto marked = [](Status status) {
    const auto index = static_cast<std::size_t>(status);
    return concat("<span class=\"", kStatusWords.at(index), "\" title=\"", kStatusWords.at(index), "\">",
                  kStatusMarks.at(index), "</span> ");
  };
  std::string html =
      concat("<details class=\"file\"", file.hasFailed() ? " open" : "", "><summary>",
             marked(file.hasFailed() ? Status::Failed : Status::Passed), escaped(file.path), " <span class=\"faint\">",
             countOf(file.tests.size(), "test"), ", ", formatSeconds(file.seconds), " s",
             file.phone.empty() ? "" : ", on " + file.phone, "</span></summary><ul>");
  for (const TestResult& test : tests)
    html += concat("<li>", marked(test.status), escaped(joinTitles(test.titles)),
                   test.isFlaky() ? foldedText("It is flaky", test.earlierFailures.front().describe()) : "", "</li>\n");
  return concat(html, "</ul>", foldedText("Log", file.output), "</details>\n");
}

}  // namespace

std::string formatHtml(const std::vector<FileResult>& files) {
  std::array<std::size_t, kStatusWords.size()> counts{};
  std::string failures;
  std::string listing;
  for (const FileResult& file : files) {
    const std::vector<TestResult> tests = casesOf(file);
    for (const TestResult& test : tests) {
      ++counts.at(static_cast<std::size_t>(test.status));
      if (test.status == Status::Failed) failures += failureArticle(file, test);
    }
    listing += fileSection(file, tests);
  }
  std::string totals;
  for (std::size_t index = 0; index < counts.size(); ++index) {
    if (counts.at(index) > 0) totals += concat(counts.at(index), ' ', kStatusWords.at(index), ", ");
  }
  const char* verdict = failures.empty() ? "passed" : "failed";
  return concat(kPageHead, "<title>jsb test ", verdict, "</title>\n<h1 class=\"", verdict, "\">jsb test ", verdict,
                "</h1><p class=\"faint\">", totals, "in ", countOf(files.size(), "file"), "</p>\n",
                failures.empty() ? "" : "<h2>Failures</h2>\n", failures, "<h2>All tests</h2>\n", listing, "</html>\n");
}

}  // namespace jsb::test
