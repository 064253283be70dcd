'use strict';
// The rows that Google Benchmark measures.

const { compare, describeTime, digits, median, printRow, run } = require('./measure.js');

const MILLISECONDS = { ns: 1e-6, us: 1e-3, ms: 1, s: 1e3 };

/** Each benchmark's repetitions, by its name. */
function benchmark(program, isQuick, options) {
  const output = run([program, ...options, '--benchmark_format=json', `--benchmark_min_time=${isQuick ? 0.01 : 0.1}`]);
  const results = {};
  for (const entry of JSON.parse(output).benchmarks.filter(({ run_type }) => run_type === 'iteration')) {
    if (entry.error_occurred) throw new Error(`${entry.name}: ${entry.error_message}`);
    (results[entry.name] ??= []).push({ time: entry.real_time * MILLISECONDS[entry.time_unit], peak: entry.peak_mib });
  }
  return results;
}

const timesOf = (repetitions) => repetitions.map(({ time }) => time);

exports.library = ({ build, rounds, isQuick }) => {
  const size = isQuick ? '--entries=500' : `--rounds=${3 * rounds}`;
  const results = benchmark(`${build}/bench/library/bench_library`, isQuick, [size]);
  const row = (work, ours, peer, theirs) => compare(work, timesOf(results[ours]), peer, timesOf(results[theirs]));
  const read = 'Read every entry, CRC checked';
  row(read, 'read/jsb', 'PhysicsFS', 'read/physfs');
  row(read, 'read/jsb', 'minizip', 'read/minizip');
  row(read, 'read/jsb', 'libzip', 'read/libzip');
  row(read, 'read/jsb', 'The limit', 'read/limit');
  row('The same, first after mounting', 'read/jsb_first', 'The limit', 'read/limit');
  row('The same on two threads', 'read/jsb_two_threads', 'One thread', 'read/jsb');
  row('The limit on two threads', 'read/limit_two_threads', 'One thread', 'read/limit');
  row('Mount the archive', 'mount/jsb', 'libzip', 'mount/libzip');
  row('Mount the archive', 'mount/jsb', 'minizip', 'mount/minizip');
  row('Mount the archive', 'mount/jsb', 'PhysicsFS', 'mount/physfs');
  row('Resolve a name, first', 'resolve/jsb_first', '`stat` calls', 'resolve/stat_chain');
  row('Resolve a name, again', 'resolve/jsb_repeated', '`stat` calls', 'resolve/stat_chain');
  row('Parse a 1 MB plist', 'plist/jsb', 'libplist', 'plist/libplist');
};

exports.update = ({ build, rounds, isQuick }) => {
  const results = benchmark(`${build}/bench/update/bench_update`, isQuick, [`--benchmark_repetitions=${rounds}`]);
  for (const [name, repetitions] of Object.entries(results)) {
    printRow(name, describeTime(median(timesOf(repetitions))), '', '', '');
  }
};

exports.libraryGrowth = ({ build, isQuick }) => {
  const results = benchmark(`${build}/bench/library/bench_library`, isQuick, ['--growth', '--rounds=5']);
  for (const [name, repetitions] of Object.entries(results).sort(([a], [b]) => a.localeCompare(b))) {
    const peak = Math.max(...repetitions.map((repetition) => repetition.peak));
    printRow(name.replace('growth_', ''), describeTime(median(timesOf(repetitions))), `${digits(peak)} MiB`);
  }
};
