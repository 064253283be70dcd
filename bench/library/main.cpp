// The file layer beside its peers. Benchmarks are named ROW/CONTENDER.
//
//   bench_library [--entries=N] [--rounds=N] [--growth] [Google Benchmark's options]
//
// --rounds runs the whole list that many times. Contenders then run side by side, as repetitions would not have them.
// --growth measures jsb alone at the usual size, at ten times that, and in an archive over 4 GiB, with the peak memory
// of each. It needs 6 GB of temporary space.
#include <malloc.h>

#include <cstdio>
#include <fstream>
#include <map>

#include "bench/library/Rows.h"

namespace jsb::bench {
namespace {

using benchmark::State;

constexpr size_t kAtlasSize = size_t{1} << 20;

/// Made on first use, so that a filtered run makes only what it needs.
const GameArchive& archiveOf(size_t entries, uint64_t padding = 0) {
  static std::map<std::pair<size_t, uint64_t>, GameArchive> made;
  return made.try_emplace({entries, padding}, entries, padding).first->second;
}

template <class Measure>
void add(const std::string& name, benchmark::TimeUnit unit, Measure measure) {
  benchmark::RegisterBenchmark(name.c_str(), measure)->Unit(unit);
}

void addComparisons(size_t entries) {
  using benchmark::kMillisecond, benchmark::kNanosecond;
  const std::vector<std::pair<std::string, Mounter>> readers{
      {"physfs", mountWithPhysfs}, {"minizip", mountWithMinizip}, {"libzip", mountWithLibzip}, {"jsb", mountWithJsb}};
  for (const auto& [name, mount] : readers) {
    add("mount/" + name, kMillisecond, [=, mount = mount](State& s) { measureMount(s, archiveOf(entries), mount); });
  }
  for (const auto& [name, mount] : readers) {
    add("read/" + name, kMillisecond,
        [=, mount = mount](State& s) { measureReadAll(s, archiveOf(entries), mount, 1); });
  }
  add("read/jsb_two_threads", kMillisecond, [=](State& s) { measureReadAll(s, archiveOf(entries), mountWithJsb, 2); });
  add("read/limit", kMillisecond, [=](State& s) { measureReadAll(s, archiveOf(entries), mountAtTheLimit, 1); });
  add("read/jsb_first", kMillisecond, [=](State& s) { measureFirstReadAll(s, archiveOf(entries), mountWithJsb); });
  add("read/limit_two_threads", kMillisecond,
      [=](State& s) { measureReadAll(s, archiveOf(entries), mountAtTheLimit, 2); });
  add("resolve/jsb_first", kNanosecond, [=](State& s) { measureFirstLookup(s, archiveOf(entries)); });
  add("resolve/jsb_repeated", kNanosecond, [=](State& s) { measureRepeatedLookup(s, archiveOf(entries)); });
  add("resolve/stat_chain", kNanosecond, [=](State& s) { measureStatChain(s, archiveOf(entries)); });
  add("plist/jsb", kMillisecond, [](State& s) { measurePlistWithJsb(s, kAtlasSize); });
  add("plist/libplist", kMillisecond, [](State& s) { measurePlistWithLibplist(s, kAtlasSize); });
}

double mebibytesOf(const std::string& field) {
  std::ifstream status("/proc/self/status");
  std::string word;
  double kibibytes = 0;
  while (status >> word && word != field) continue;
  status >> kibibytes;
  return kibibytes / 1024;
}

/// Records, as the counter `peak_mib`, how far resident memory rises during `measure`.
template <class Measure>
void withPeakMemory(State& state, Measure measure) {
  ::malloc_trim(0);
  std::ofstream("/proc/self/clear_refs") << "5";  // Resets the high-water mark.
  const double before = mebibytesOf("VmRSS:");
  measure();
  state.counters["peak_mib"] = mebibytesOf("VmHWM:") - before;
}

void addArchiveGrowth(const std::string& size, size_t entries, uint64_t padding) {
  add("growth_mount/" + size, benchmark::kMillisecond, [=](State& state) {
    const GameArchive& archive = archiveOf(entries, padding);
    withPeakMemory(state, [&] { measureMount(state, archive, mountWithJsb); });
  });
  add("growth_read/" + size, benchmark::kMillisecond, [=](State& state) {
    const GameArchive& archive = archiveOf(entries, padding);
    withPeakMemory(state, [&] { measureReadAll(state, archive, mountWithJsb, 1); });
  });
}

void addGrowth(size_t entries) {
  addArchiveGrowth("usual", entries, 0);
  addArchiveGrowth("tenfold", 10 * entries, 0);
  addArchiveGrowth("over_4_gib", entries, uint64_t{4} << 30);
  for (const size_t size : {kAtlasSize, 10 * kAtlasSize}) {
    add(size == kAtlasSize ? "growth_plist/usual" : "growth_plist/tenfold", benchmark::kMillisecond,
        [=](State& state) { withPeakMemory(state, [&] { measurePlistWithJsb(state, size); }); });
  }
}

void runBenchmarks(const std::vector<std::string>& options) {
  size_t entries = 20'000;
  size_t rounds = 1;
  bool measuresGrowth = false;
  for (const std::string& option : options) {
    const auto reads = [&](const char* format, size_t& count) {
      return std::sscanf(option.c_str(), format, &count) == 1 && count > 0;
    };
    if (option == "--growth") {
      measuresGrowth = true;
    } else if (!reads("--entries=%zu", entries) && !reads("--rounds=%zu", rounds)) {
      throw std::invalid_argument("unknown option " + option);
    }
  }
  while (rounds-- > 0) measuresGrowth ? addGrowth(entries) : addComparisons(entries);
  benchmark::RunSpecifiedBenchmarks();
}

}  // namespace
}  // namespace jsb::bench

int main(int argc, char** argv) try {
  benchmark::Initialize(&argc, argv);
  jsb::bench::runBenchmarks({argv + 1, argv + argc});
  return 0;
} catch (const std::exception& failure) {
  std::fprintf(stderr, "bench_library: %s\n", failure.what());
  return 1;
}
