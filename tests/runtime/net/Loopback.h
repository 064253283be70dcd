#pragma once

#include <jsb/EventLoop.h>

#include <sstream>
#include <string>

#include "tests/support/Process.h"

namespace jsb::testing {

/// The servers of tests/runtime/net/server.js, started once for a test program.
struct Loopback {
  static Loopback& get() {
    static Loopback servers;
    return servers;
  }

  std::string url(const std::string& path) const { return "http://" + httpHost + "/" + path; }
  /// A line for each request since the last call: server, path and range.
  std::string takeRequests() const {
    std::string lines = files.has("requests.log") ? files.read("requests.log") : "";
    files.write("requests.log", "");
    return lines;
  }

  Scratch files;
  std::string httpHost;
  std::string httpsHost;
  std::string otherHost;

 private:
  Loopback() { std::istringstream(_process.waitForOutput("listening ")) >> httpHost >> httpsHost >> otherHost; }

  Process _process{{"node", sourcePath("tests/runtime/net/server.js"), files.path()}};
};

inline void tick(EventLoop& loop) {
  loop.advance();
  loop.dispatch();
}

inline void runUntilIdle(EventLoop& loop) {
  while (loop.nextDue()) tick(loop);
}

}  // namespace jsb::testing
