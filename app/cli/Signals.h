#pragma once

namespace jsb {

/// From now on SIGINT, SIGTERM, SIGHUP, SIGPIPE and SIGXCPU are only noted, so that reports can be written and
/// temporary files removed first. Blocking calls return EINTR. A second Ctrl-C ends the process at once.
void deferInterrupts();

/// Ends the process by the noted signal, if there is one, as the shell expects.
void endIfInterrupted();

}  // namespace jsb
