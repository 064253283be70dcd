#include "host/SweptFolder.h"

#include <unistd.h>

#include <filesystem>

#include "runtime/base/Environment.h"

namespace jsb {

SweptFolder::SweptFolder() : _outerFolder(environmentValue("TMPDIR")) {
  _sweeper = Branch::startTrunk([this](Worker& worker) {
    ::setsid();
    // Every later fork holds the other end, so this returns only when none is left to write.
    worker.awaitRequest();
    std::error_code ignored;
    std::filesystem::remove_all(path(), ignored);
  });
  ::setenv("TMPDIR", path().c_str(), 1);
}

SweptFolder::~SweptFolder() {
  _outerFolder.empty() ? ::unsetenv("TMPDIR") : ::setenv("TMPDIR", _outerFolder.c_str(), 1);
}

}  // namespace jsb
