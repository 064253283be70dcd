#pragma once

#include <optional>
#include <string>
#include <utility>

namespace jsb {

class FileUtils;

/// Gets the text of scripts as Cocos' standard delegate does: a `.jsc` of the same name, on any search path, is
/// decrypted and used in place of the file that was asked for.
class ScriptSource {
 public:
  /// A script that never runs, because a `.jsc` from a later search path is used in its place. Both are full paths.
  struct Hidden {
    std::string script;
    std::string jsc;

    std::string describe() const;
  };

  /// Which of FileUtils' reads a plain file goes through. A `.jsc` always goes through getDataFromFile.
  enum class Via { String, Data };

  explicit ScriptSource(FileUtils& files, std::string key = "") : _files(files), _key(std::move(key)) {}

  /// The full path of the file that read() uses, or "" if there is none.
  std::string locate(const std::string& path) const;

  /// Throws a jsb::Error if the file is missing or unreadable, or the key does not fit. Warns of a hidden script, and
  /// of a `.js` that stands in for a missing `.jsc`.
  std::string read(const std::string& path, Via via = Via::String) const;

  /// The text at a full path from locate(), with no further search and no warning.
  std::string readLocated(const std::string& fullPath, Via via = Via::String) const;

  /// Whether the file at a full path hides its text: it is a `.jsc`, or an embedder's FileUtils changes its bytes.
  bool isEncrypted(const std::string& fullPath) const;

  std::optional<Hidden> findHidden(const std::string& path) const;

 private:
  bool isEmpty(const std::string& fullPath) const;

  FileUtils& _files;
  std::string _key;
};

}  // namespace jsb
