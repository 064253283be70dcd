#pragma once

// Standard output and standard error, which a CI job may have closed, filled or stopped reading.
namespace jsb {

/// Call it first. No file that is opened later can take the number of a closed stream, and so receive its text. A write
/// that is too large for `ulimit -f` fails, and does not end the process.
void prepareStreams();

/// Throws a jsb::Error if standard output is closed, or is a device that takes nothing.
void checkStandardOutput();

/// Throws a jsb::Error if either stream has lost text.
void checkStreams();

/// After that long, a stream whose reader has stalled is given up, so that no write blocks for good. Only the first
/// call counts. Safe in a signal handler.
void giveUpStalledStreamsAfter(int seconds);

}  // namespace jsb
