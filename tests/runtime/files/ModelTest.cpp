// Seeded random calls, checked against a model that has no cache and shares no code with FileUtils.
#include <filesystem>
#include <random>
#include <set>

#include "tests/runtime/files/Fixtures.h"

using namespace jsb;
using namespace jsb::testing;

namespace {

std::string lexicallyNormal(const std::string& path) { return std::filesystem::path(path).lexically_normal(); }

/// Every file and folder by its full path, and the lookup rules as the documentation states them.
struct Model {
  static constexpr std::string_view kRoot = "@assets/";

  /// Nothing that climbs out of the package comes back into it.
  static std::string normal(const std::string& path) {
    return path.starts_with(kRoot) ? concat(kRoot, lexicallyNormal("./" + path.substr(kRoot.size())))
                                   : lexicallyNormal(path);
  }

  std::string resolve(const std::string& asked) const {
    const std::string name = aliases.contains(asked) ? aliases.at(asked).asString() : asked;
    const size_t base = name.rfind('/') + 1;
    for (const std::string& searchPath : searchPaths) {
      for (const std::string& resolution : resolutions) {
        std::string path = normal(concat(searchPath, name.substr(0, base), resolution, name.substr(base)));
        if (files.contains(path)) return path;
      }
    }
    return "";
  }

  Paths below(const std::string& folder) const {
    Paths found;
    for (const auto& [path, bytes] : files) {
      if (path.starts_with(folder)) found.push_back(path);
    }
    return found;
  }

  bool hasFolderOf(const std::string& path) const { return folders.contains(path.substr(0, path.rfind('/') + 1)); }

  Tree files;
  std::set<std::string> folders;
  Paths searchPaths{std::string(kRoot)};
  Paths resolutions{""};
  ValueMap aliases;
};

class RandomCalls {
 public:
  RandomCalls(FileUtils& files, unsigned seed, bool useArchive) : _files(files), _random(seed) {
    Tree packaged;
    for (int i = 0; i < 25; ++i) packaged[folder() + pick(kNames)] = concat("packaged ", i);
    for (const auto& [name, bytes] : packaged) _model.files["@assets/" + name] = bytes;
    _files.setPackage(
        Package::open(useArchive ? _scratch.writeApk("game.apk", packaged) : _scratch.writeFolder("game", packaged)));
    _scratch.writeFolder("w/w/w", {{"save/", ""}});
    _model.folders.insert(_save);
  }

  void step() {
    switch (_random() % 8) {
      case 0:
        return changeSettings();
      case 1:
      case 2:
        return changeFiles();
      default:
        return look();
    }
  }

 private:
  static inline const Paths kNames{"a", "A", "b..c"};
  static inline const Paths kFolders{"", "", "hd/", "ui/", "ui/hd/"};
  static inline const Paths kDetours{"", "", "", "./", "none/../", "../"};

  std::string pick(const Paths& choices) { return choices[_random() % choices.size()]; }
  std::string folder() { return pick(kFolders); }
  std::string name() { return pick(kDetours) + folder() + pick(kNames); }
  std::string searchPath() { return pick({"@assets/", _save}) + folder(); }

  void changeSettings() {
    const bool front = _random() % 2 == 0;
    const auto add = [&](Paths& list, const std::string& item) {
      return *list.insert(front ? list.begin() : list.end(), item);
    };
    switch (_random() % 5) {
      case 0:
        return _files.addSearchPath(add(_model.searchPaths, searchPath()), front);
      case 1:
        return _files.addSearchResolutionsOrder(add(_model.resolutions, pick({"hd/", "ui/"})), front);
      case 2:
        _model.searchPaths = {searchPath(), "@assets/", searchPath()};
        return _files.setSearchPaths(_model.searchPaths);
      case 3:
        _model.resolutions = {""};
        return _files.setSearchResolutionsOrder({});
      default:
        _model.aliases = {{name(), name()}, {name(), name()}};
        return _files.setFilenameLookupDictionary(_model.aliases);
    }
  }

  void changeFiles() {
    const std::string directory = _save + folder();
    const std::string path = directory + pick(kNames);
    switch (_random() % 6) {
      case 0:
        BOOST_TEST_REQUIRE(_files.createDirectory(directory));
        for (size_t end = _save.size(); end != 0; end = directory.find('/', end) + 1)
          _model.folders.insert(directory.substr(0, end));
        return;
      case 1:
        BOOST_TEST_REQUIRE(_files.removeFile(path) == (_model.files.erase(path) == 1));
        return;
      case 2:
        return rename(path, _save + folder() + pick(kNames));
      case 3:
        return removeFolder(directory + "hd/");
      default:
        const std::string bytes = concat("saved ", _random());
        BOOST_TEST_REQUIRE(_files.writeStringToFile(bytes, path) == _model.hasFolderOf(path));
        if (_model.hasFolderOf(path)) _model.files[path] = bytes;
    }
  }

  void rename(const std::string& from, const std::string& to) {
    const bool isPossible = _model.files.contains(from) && _model.hasFolderOf(to);
    BOOST_TEST_REQUIRE(_files.renameFile(from, to) == isPossible);
    if (!isPossible) return;
    const std::string bytes = _model.files.extract(from).mapped();
    _model.files[to] = bytes;
  }

  void removeFolder(const std::string& directory) {
    BOOST_TEST_REQUIRE(_files.removeDirectory(directory) == (_model.folders.erase(directory) == 1));
    for (const std::string& path : _model.below(directory)) _model.files.erase(path);
  }

  void look() {
    const std::string asked = name();
    const std::string path = _model.resolve(asked);
    const std::string bytes = path.empty() ? "" : _model.files.at(path);
    BOOST_TEST_INFO_SCOPE(asked << " in " << joined(_model.searchPaths));
    BOOST_TEST_REQUIRE(_files.fullPathForFilename(asked) == path);
    BOOST_TEST_REQUIRE(_files.isFileExist(asked) == !path.empty());
    BOOST_TEST_REQUIRE(_files.getFileSize(asked) == static_cast<long>(bytes.size()));
    if (!path.empty()) BOOST_TEST_REQUIRE(_files.getStringFromFile(asked) == bytes);

    const std::string directory = searchPath();
    Paths listed;
    _files.listFilesRecursively(directory, &listed);
    std::erase_if(listed, [](const std::string& item) { return item.ends_with('/'); });
    BOOST_TEST_REQUIRE(joined(listed) == joined(_model.below(directory)));
  }

  FileUtils& _files;
  std::mt19937 _random;
  Scratch _scratch;
  std::string _save = _scratch / "w/w/w/save/";
  Model _model;
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(properties, FilesFixture)

BOOST_AUTO_TEST_CASE(random_calls_agree_with_the_model) {
  struct ThroughHooks : FileUtils {};
  for (unsigned seed = 0; seed < 8; ++seed) {
    BOOST_TEST_INFO_SCOPE("seed " << seed);
    const auto subject =
        seed % 4 < 2 ? FileUtils::create() : std::unique_ptr<FileUtils>(FileUtils::create<ThroughHooks>());
    RandomCalls calls(*subject, seed, seed % 2 == 0);
    for (int step = 0; step < 1000; ++step) calls.step();
  }
}

BOOST_AUTO_TEST_CASE(normalising_keeps_a_paths_meaning_and_is_final) {
  const Paths segments{"", ".", "..", "...", "a", ".a", "a..b", "@assets"};
  const auto meaningOf = [](const std::string& path) { return Model::normal(path + "/x"); };
  std::mt19937 random(7);
  for (int round = 0; round < 10'000; ++round) {
    std::string path = Paths{"/", "a/", "./", "../", "@assets/a/"}[random() % 5];
    for (size_t left = random() % 7; left > 0; --left)
      path += segments[random() % segments.size()] + (left > 1 ? "/" : "");
    const std::string normal = files.normalizePath(path);
    BOOST_TEST_INFO_SCOPE(path << " gave " << normal);
    BOOST_TEST_REQUIRE(files.normalizePath(normal) == normal);
    BOOST_TEST_REQUIRE(files.isAbsolutePath(normal) == files.isAbsolutePath(path));
    BOOST_TEST_REQUIRE(meaningOf(normal) == meaningOf(path));
  }
}

BOOST_AUTO_TEST_SUITE_END()
