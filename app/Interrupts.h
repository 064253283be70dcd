#pragma once

#include <string>

namespace jsb {

/// From now on SIGINT, SIGTERM, SIGHUP, SIGPIPE and SIGXCPU are only noted, so that reports can be written and
/// temporary files removed first. Blocking calls return EINTR. A second Ctrl-C ends the process at once.
void deferInterrupts();

/// For a forked process. A signal to the whole group reaches its parent too, which then ends it.
void leaveInterruptsToParent();

/// The noted signal, or 0. Safe from any thread.
int pendingInterrupt();
/// "interrupted by SIGTERM". There must be a noted signal.
std::string describeInterrupt();

/// Ends the process by the noted signal, if there is one, as the shell expects.
void endIfInterrupted();

}  // namespace jsb
