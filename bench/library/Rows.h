#pragma once

#include <benchmark/benchmark.h>

#include <cstddef>

#include "bench/library/Readers.h"
#include "bench/library/Workloads.h"

// The measurements. Each checks its contender's results before it times them, and throws if one is wrong.
namespace jsb::bench {

void measureMount(benchmark::State& state, const GameArchive& archive, Mounter mount);
/// Every entry, shared among `threads` threads, from an archive that has been read before.
void measureReadAll(benchmark::State& state, const GameArchive& archive, Mounter mount, size_t threads);
/// Every entry, straight after a mount that is not timed.
void measureFirstReadAll(benchmark::State& state, const GameArchive& archive, Mounter mount);

// Each name is found at the last of 12 candidates: 4 search paths by 3 resolution folders.
void measureFirstLookup(benchmark::State& state, const GameArchive& archive);
void measureRepeatedLookup(benchmark::State& state, const GameArchive& archive);
/// What Cocos does on disk: a `stat` for each candidate.
void measureStatChain(benchmark::State& state, const GameArchive& archive);

void measurePlistWithJsb(benchmark::State& state, size_t size);
void measurePlistWithLibplist(benchmark::State& state, size_t size);

}  // namespace jsb::bench
