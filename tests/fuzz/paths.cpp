#include <jsb/FileUtils.h>
#include <jsb/Log.h>

#include <cstdlib>

#include "runtime/files/Path.h"

namespace {

void requireOfPath(bool holds) {
  if (!holds) std::abort();
}

void checkText(std::string_view path) {
  namespace paths = jsb::paths;
  const std::string normal = paths::normalize(path);
  requireOfPath(paths::normalize(normal) == normal);
  requireOfPath(paths::isAbsolute(normal) == paths::isAbsolute(path));
  requireOfPath(paths::isInPackage(normal) == paths::isInPackage(path));
  requireOfPath(paths::isPlain(path) == !(path.starts_with('.') || path.find("/.") != std::string_view::npos ||
                                          path.find("//") != std::string_view::npos));
  if (const std::optional<std::string> name = paths::canonicalName(path); name && !name->empty()) {
    for (const char* odd : {"//", "/./", "/../"}) requireOfPath(('/' + *name + '/').find(odd) == std::string::npos);
  }
}

/// The policy allows nothing on disk, so whatever is read must be the package's one file.
void checkLookup(const std::string& name, const std::string& searchPath, const std::string& resolution) {
  const auto package = std::make_shared<jsb::Package>();
  package->addBuiltIn("res/hd/a.png", "bytes");
  jsb::FileUtils files;
  files.setPackage(package);
  files.setAccessPolicy({});
  files.addSearchPath(searchPath, true);
  files.addSearchResolutionsOrder(resolution, true);
  requireOfPath(files.getStringFromFile(name) == (files.isFileExist(name) ? "bytes" : ""));
  requireOfPath(files.listFiles(name).empty());
}

}  // namespace

// Three lines: a name, a search path and a resolution folder.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const jsb::ScopedLogSink quiet([](jsb::LogLevel, std::string_view) {});
  std::string_view input(reinterpret_cast<const char*>(data), size);
  std::string lines[3];
  for (std::string& line : lines) {
    line = input.substr(0, input.find('\n'));
    input.remove_prefix(std::min(input.size(), line.size() + 1));
    checkText(line);
  }
  checkLookup(lines[0], lines[1], lines[2]);
  return 0;
}
