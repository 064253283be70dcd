#include "app/test/InlineSnapshots.h"

#include <unistd.h>

#include "app/test/Discovery.h"
#include "runtime/base/Attempt.h"
#include "runtime/base/File.h"
#include "runtime/base/Text.h"
#include "runtime/script/compile/CodeCache.h"

namespace jsb::test {
namespace {

/// The last edit must come first.
void applyEdits(const std::string& path, const std::vector<const InlineSnapshot*>& edits) {
  std::string bytes = readFile(path);
  const std::string digest = se::digestOf(bytes);
  for (const InlineSnapshot* edit : edits) {
    if (edit->digest != digest) throw Error(describeFailure("write", path, "it has changed during the run"));
    bytes.replace(edit->start, edit->end - edit->start, edit->text);
  }
  if (access(path.c_str(), W_OK) != 0) throwSystemError("write", path);
  writeFileAtomically(path, bytes);
}

}  // namespace

void InlineSnapshots::write(std::vector<std::string>& notes, std::vector<std::string>& refusals) const {
  for (const auto& file : _byFile) {
    std::vector<const InlineSnapshot*> edits;
    for (const auto& [call, met] : file.second) {
      const InlineSnapshot& first = met.front();
      if (std::ranges::count(met, first.snapshot, &InlineSnapshot::snapshot) != std::ssize(met)) {
        refusals.push_back(concat("the inline snapshot at ", displayPath(first.path), ':', first.line,
                                  " is reached with several values, so it was not written. Use toMatchSnapshot"));
      } else if (!first.text.empty()) {
        edits.push_back(&first);
      }
    }
    if (edits.empty()) continue;
    const auto failure = failureOf([&] { applyEdits(file.first, edits); });
    failure ? refusals.push_back(*failure)
            : notes.push_back("Wrote the inline snapshots of " + displayPath(file.first));
  }
}

}  // namespace jsb::test
