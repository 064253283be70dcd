#include "host/CostWatch.h"

#include "runtime/base/Text.h"
#include "runtime/script/engine/HeapSize.h"

namespace jsb {
namespace {

/// By how much a peak of the heap, and its budget, may be passed unseen. Each look takes a collection of garbage.
constexpr std::uint64_t kSlackOfHeapPeak = 32 << 20;
constexpr std::uint64_t kSlackOfHeapBudget = 1 << 20;

}  // namespace

void CostWatch::onStage(Application::Stage stage) {
  if (!_keepsPeaks && _budgets.most.empty()) return;
  if (stage == Application::Stage::Booting) {
    _told.clear();
    _heapCeiling.reset();
  }
  if (stage == Application::Stage::FrameRan) measure(isHeapDue());
}

void CostWatch::judgePackage(std::uint64_t bytes, const std::map<std::string, std::uint64_t>& parts) {
  if (_budgets.isPassed(Budgets::kPackageBytes, bytes))
    _verdict.add(_budgets.describe(Budgets::kPackageBytes, bytes, "the package", {parts.begin(), parts.end()}));
}

Stats CostWatch::takePeaks() {
  if (_keepsPeaks || _budgets.of("heapBytes")) measure(true);
  return _peaks;
}

void CostWatch::measure(bool measuresHeap) try {
  const Progress& progress = _application.progress();
  // A Creator build is judged from its first scene, so that a problem has a screen to name.
  const bool isShowing = progress.boot.hasHadScene || !_application.isCreatorBuild();
  if (_isStopped || !isShowing || !_application.isGameRunning() || _application.engine().isTerminated()) return;
  if (_scene != progress.scene) _told.clear();
  _scene = progress.scene;

  const bool draws = _keepsPeaks || _budgets.of("drawCalls") || _budgets.of("triangles");
  const Stats now = _application.observer().measure({.draws = draws, .heap = measuresHeap, .listeners = false});
  for (const auto& [name, value] : Stats::kFigures) {
    _peaks.*value = std::max(_peaks.*value, now.*value);
    if (measuresHeap || value != &Stats::heapBytes) judge(name, now.*value);
  }
  if (measuresHeap) planHeapMeasurement(now.heapBytes);
} catch (const se::ScriptException& exception) {
  if (_application.engine().isTerminated()) return;
  const std::string message = concat("the game's costs could not be measured: ", exception.what());
  _budgets.most.empty() ? void(_verdict.keepWarning(message)) : _verdict.add({Problem::Kind::OverBudget, message});
}

bool CostWatch::isHeapDue() const {
  const std::optional<std::uint64_t> budget = _budgets.of("heapBytes");
  if (!_keepsPeaks && !budget) return false;
  return se::bytesHeld(_application.engine()) > _heapCeiling.value_or(budget.value_or(kSlackOfHeapPeak));
}

/// The game's share cannot grow faster than all that V8 holds.
void CostWatch::planHeapMeasurement(std::uint64_t heapBytes) {
  std::uint64_t room = _peaks.heapBytes - heapBytes + kSlackOfHeapPeak;
  if (const auto budget = _budgets.of("heapBytes"); budget && heapBytes <= *budget)
    room = std::min(_keepsPeaks ? room : UINT64_MAX, std::max(*budget - heapBytes, kSlackOfHeapBudget));
  _heapCeiling = se::bytesHeld(_application.engine()) + room;
}

void CostWatch::judge(const std::string& name, std::uint64_t amount) {
  if (!_budgets.isPassed(name, amount)) return void(_told.erase(name));
  if (amount <= _told[name]) return;
  _told[name] = amount;
  const std::string place = _scene ? concat("the scene \"", *_scene, '"') : "the game";
  _verdict.add(_budgets.describe(name, amount, place, _application.observer().partsOf(name)));
}

}  // namespace jsb
