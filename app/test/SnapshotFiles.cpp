#include "app/test/SnapshotFiles.h"

#include <filesystem>

#include "app/OutputFile.h"
#include "app/test/InlineSnapshots.h"
#include "app/test/Job.h"
#include "runtime/base/Utf8.h"
#include "runtime/script/compile/CodeCache.h"

namespace jsb::test {
namespace {

/// Empty text removes the file, and its folder if that is left empty.
void writeSnapshotFile(const std::string& path, const std::string& text) {
  makeFoldersFor(path);
  if (!text.empty()) return writeFileAtomically(path, text);
  std::error_code ignored;
  std::filesystem::remove(path, ignored);
  std::filesystem::remove(std::filesystem::path(path).parent_path(), ignored);
}

se::Value readForEdit(const std::string& path) {
  std::string bytes = readFile(path);
  sebind::object_ file;
  file.value("digest", se::digestOf(bytes));
  file.value("isUtf8", isUtf8(bytes));
  std::ranges::replace_if(
      bytes, [](char byte) { return static_cast<unsigned char>(byte) >= 0x80; }, '_');
  return file.value("bytes", bytes);
}

InlineSnapshot inlineSnapshotOf(se::Object& fields) {
  return {fields.get("path").toString(), fields.get("digest").toString(),   fields.get("line").toInt32(),
          fields.get("call").toInt32(),  fields.get("snapshot").toString(), fields.get("start").toUint32(),
          fields.get("end").toUint32(),  fields.get("text").toString()};
}

}  // namespace

void bindSnapshotFiles(sebind::object_& native, Worker& worker) {
  native.function("writeFile", writeSnapshotFile)
      .function("isFile", [](const std::string& path) { return std::filesystem::is_regular_file(path); })
      .function("readForEdit", readForEdit)
      .function("claimInline", [&worker](const se::Value& fields) {
        worker.queue(kInlineSnapshotTag, inlineSnapshotOf(*fields.toObject()));
      });
}

}  // namespace jsb::test
