#pragma once

#include <jsb/Error.h>

#include <memory>
#include <string>

namespace jsb {

class Layers;

/// What `@assets/` holds: a game's folder or archive, the overlays above it, and built-in files
/// below it. Set it up first; after that any number of FileUtils and threads may share it.
class Package {
 public:
  /// Opens a folder, or a zip archive such as an APK, an AAB, an IPA, or a zip of split APKs.
  ///
  /// An archive's root is its shallowest folder that holds `main.js` or `main.jsc`. Without one it
  /// is an APK's `assets/`, or else the top. Throws a jsb::Error that names the path and
  /// the cause.
  static std::shared_ptr<Package> open(const std::string& path);

  /// A package with no files.
  Package();
  Package(const Package&) = delete;
  Package& operator=(const Package&) = delete;
  ~Package();

  /// Lays an OBB (or any zip or folder) over everything added so far. Its root is its top.
  /// Throws as `open` does.
  void addOverlay(const std::string& path);
  /// Supplies the file `name` where no other layer has it. Listings leave it out.
  void addBuiltIn(std::string name, std::string bytes);

 private:
  friend class FileSystem;
  friend class PhoneProfile;

  std::unique_ptr<Layers> _layers;
  /// The folder that `@assets/` stands for, if an archive was opened.
  std::string _rootInContainer;
};

}  // namespace jsb
