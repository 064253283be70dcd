#include "runtime/net/WritablePath.h"

#include "runtime/files/FileError.h"
#include "runtime/net/Http.h"

namespace jsb {

std::string reachForTransfer(DiskChange& change, const std::string& path) {
  try {
    std::string real(paths::withoutFinalSlash(change.reach("write", path)));
    if (paths::baseNameOf(real).empty()) throwFileError(EISDIR, "write", path);
    return real;
  } catch (const Error& refusal) {
    throw TransferError(TransferError::Kind::RefusedPath, refusal.what());
  }
}

}  // namespace jsb
