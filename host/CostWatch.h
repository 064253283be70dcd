#pragma once

#include "host/Verdict.h"

namespace jsb {

/// Measures the game after each frame, as far as its budgets and its report ask, and tells the verdict of each figure
/// that passes its budget. It tells again when the figure rises further, or comes back after a restart or a better
/// frame.
class CostWatch : Application::Listener {
 public:
  CostWatch(Application& application, Verdict& verdict, Budgets budgets)
      : Listener(application), _application(application), _verdict(verdict), _budgets(std::move(budgets)) {}

  /// From now on every figure is measured, and not only those with a budget.
  void keepPeaks() { _keepsPeaks = true; }
  /// For frames that no player would see.
  void stop() { _isStopped = true; }
  /// `parts` are its files' bytes, by bundle.
  void judgePackage(std::uint64_t bytes, const std::map<std::string, std::uint64_t>& parts);
  /// Call it when the playing is over. It measures the heap once more.
  Stats takePeaks();

 private:
  void onStage(Application::Stage stage) override;
  void measure(bool measuresHeap);
  bool isHeapDue() const;
  void planHeapMeasurement(std::uint64_t heapBytes);
  void judge(const std::string& name, std::uint64_t amount);

  Application& _application;
  Verdict& _verdict;
  const Budgets _budgets;
  bool _keepsPeaks = false;
  bool _isStopped = false;
  Stats _peaks;
  /// The worst amounts that have been told, for the figures that are over their budgets in this scene.
  std::map<std::string, std::uint64_t> _told;
  std::optional<std::string> _scene;
  /// How much V8 may hold, garbage included, before the heap is measured again.
  std::optional<std::uint64_t> _heapCeiling;
};

}  // namespace jsb
