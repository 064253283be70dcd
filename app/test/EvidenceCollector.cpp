#include "app/test/EvidenceCollector.h"

#include <jsb/sebind/FileTypes.h>

#include "app/OutputFile.h"
#include "app/test/FailureLocator.h"
#include "runtime/base/Attempt.h"
#include "runtime/base/Text.h"
#include "runtime/draw/Comparison.h"
#include "runtime/media/ImageWriter.h"
#include "runtime/script/compile/CodeCache.h"

namespace jsb::test {
namespace {

constexpr std::size_t kMostInputsInFilm = 20;
constexpr std::size_t kMostOmissionsShown = 8;
constexpr std::size_t kLongestTree = 256 << 10;

}  // namespace

void EvidenceCollector::bindTo(sebind::object_& native) {
  const auto match = [this](std::string stored, std::string own, double mostPixels, double mostShare, bool isNegated) {
    return matchScreenshot({std::move(stored), std::move(own), mostPixels, mostShare, isNegated});
  };
  native.function("takeScreenshot", &EvidenceCollector::takeScreenshot, this)
      .function("matchScreenshot", match)
      .function("hasScreenshot", &Screenshots::has, &screenshots)
      .function("fileStemOf", &Screenshots::fileStemOf)
      .function("digestOf", [](const std::string& text) { return se::digestOf(text); })
      .function("noteInput", &EvidenceCollector::noteInput, this);
}

Data EvidenceCollector::takeScreenshot(const std::string& path) {
  const draw::Picture picture = paintNow();
  picture.warnOfOmissions();
  const std::string png = encodeImage(ImageFormat::Png, picture.bitmap);
  if (!path.empty()) writeOutputFile(path, png);
  return Data(png);
}

se::Value EvidenceCollector::matchScreenshot(const Screenshots::Check& check) {
  Screenshots::Result result = screenshots.match(check, paintNow());
  if (result.mismatch && _wantsPage) _evidence.mismatches.push_back(std::move(*result.mismatch));
  return sebind::object_().value("pass", result.isMatch).value("message", result.message);
}

void EvidenceCollector::noteInput(std::string caption, std::vector<double> touch) {
  if (!_wantsPage || _hasNotedFailure) return;
  if (_inputs.size() == kMostInputsInFilm) _inputs.pop_front();
  // A report must not change a verdict, so a screen that cannot be read is left out.
  failureOf<std::exception>([&] {
    _inputs.push_back(
        {{concat(++_inputCount, ". ", caption), "", std::move(touch)}, _application.observer().collectScreen()});
  });
}

void EvidenceCollector::noteFailure() {
  if (std::exchange(_hasNotedFailure, true) || !_application.progress().boot.hasEngine || !_application.hasObserver())
    return;
  const auto failure = failureOf<std::exception>([&] {
    _lastScreen = _application.observer().collectScreen();
    if (_wantsPage)
      _evidence.tree = clipped(_application.observer().describeTree(GameObserver::TreeFormat::Text), kLongestTree);
  });
  if (failure) _evidence.screenNotes.push_back("The last screen could not be read: " + *failure);
}

void EvidenceCollector::addLastScreen(const std::string& testName) {
  for (Moment& input : _inputs) {
    input.screen.image = encodeImage(ImageFormat::Jpeg, draw::halved(_application.paint(input.list).bitmap));
    _evidence.film.push_back(std::move(input.screen));
  }
  const draw::Picture picture = _application.paint(*_lastScreen);
  if (_wantsPage) _evidence.film.push_back({"The last screen", encodeImage(ImageFormat::Jpeg, picture.bitmap)});
  std::vector<std::string>& notes = _evidence.screenNotes;
  notes.push_back("Last screen: " +
                  screenshots.saveLastScreen(testName, encodeImage(ImageFormat::Png, picture.bitmap)));
  const std::size_t shown = std::min(picture.omissions.size(), kMostOmissionsShown);
  for (std::size_t index = 0; index < shown; ++index) notes.push_back(concat("In it, ", picture.omissions[index], '.'));
  if (shown < picture.omissions.size())
    notes.push_back(concat("It has ", picture.omissions.size() - shown, " more such omissions."));
}

void EvidenceCollector::retry() {
  screenshots.repeatTest();
  take("", false, "");
}

Evidence EvidenceCollector::take(const std::string& testName, bool hasFailed, std::string log) {
  if (hasFailed && _lastScreen) {
    const auto failure = failureOf([&] { addLastScreen(testName); });
    if (failure) _evidence.screenNotes.push_back("The last screen could not be saved: " + *failure);
  }
  const auto requests = _application.phone().network.takeRecords();
  if (hasFailed && _wantsPage) {
    _evidence.log = std::move(log);
    for (const auto& request : requests) {
      _evidence.requests.push_back(
          concat(request->line, ": ", request->status != 0 ? concat(request->status.load()) : "no answer"));
    }
  }
  screenshots.beginTest();
  _inputs.clear();
  _inputCount = 0;
  _lastScreen.reset();
  _hasNotedFailure = false;
  Evidence evidence = std::exchange(_evidence, {});
  return hasFailed ? evidence : Evidence();
}

}  // namespace jsb::test
