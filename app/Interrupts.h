#pragma once

namespace jsb {

/// From now on SIGINT, SIGTERM, SIGHUP and SIGPIPE are only noted, so that temporary files can be removed first.
/// Blocking calls return EINTR. A second signal of a kind ends the process at once.
void deferInterrupts();

/// The noted signal, or 0. Safe from any thread.
int pendingInterrupt();

/// Ends the process by the noted signal, if there is one, as the shell expects.
void endIfInterrupted();

}  // namespace jsb
