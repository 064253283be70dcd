#pragma once

#include <functional>
#include <string>
#include <vector>

#include "tests/support/Process.h"

namespace jsb::testing {

enum class Fault {
  DiskFull,    ///< The call fails, and so does each later one that needs room.
  ShortWrite,  ///< A write takes half of its bytes, and the disk is full from then on.
  Denied,      ///< The call fails once, with EACCES.
  Kill,        ///< SIGKILL, just before the call.
};

struct FaultPlan {
  Arguments command;
  /// Only calls that change something under this folder count.
  std::string folder;
  /// Puts the folder in its starting state, before each run.
  std::function<void()> prepare;
  /// Judges a run that met the fault. A failed check names the fault and the call.
  std::function<void(Fault, const Outcome&)> check;
  std::vector<Fault> faults = {Fault::DiskFull, Fault::ShortWrite, Fault::Denied, Fault::Kill};
  /// If it is set, it gets "NAME PATH" and a line end for each call that met a fault.
  std::string* calls = nullptr;
};

/// Runs the command once for each fault at each call to the C library that changes the folder, from any thread.
/// Returns how many faults were injected.
int injectFaults(const FaultPlan& plan);

}  // namespace jsb::testing
