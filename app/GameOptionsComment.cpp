// The options that a test file states for itself, so that one which jsb wrote runs as the search did.

#include <filesystem>
#include <fstream>
#include <nlohmann/json.hpp>

#include "app/GameOptions.h"
#include "app/OutputGuard.h"
#include "runtime/base/Text.h"

namespace jsb {
namespace {

constexpr std::string_view kOptionsComment = "// jsb-options:";

/// A path stands as it was typed. The test may have been moved since, or be run from another folder.
std::string findFromTest(const std::string& path, const std::string& testFile) {
  namespace fs = std::filesystem;
  std::error_code ignored;
  for (fs::path folder = fs::absolute(testFile); !fs::exists(path, ignored) && folder.has_relative_path();) {
    folder = folder.parent_path();
    if (fs::exists(folder / path, ignored)) return folder / path;
  }
  return path;
}

/// The lines of comment that a file begins with, blank ones aside. Whoever runs the file says what is wrong with it.
std::vector<std::string> openingComments(const std::string& path) {
  std::error_code ignored;
  std::ifstream file(std::filesystem::is_regular_file(path, ignored) ? path : "");
  if (file.peek() == static_cast<unsigned char>(kByteOrderMark.front())) file.ignore(kByteOrderMark.size());
  std::vector<std::string> lines;
  for (bool isInBlock = false; (file >> std::ws).peek() == '/' || file.peek() == '#' || (isInBlock && file);) {
    std::string& line = lines.emplace_back();
    std::getline(file, line);
    isInBlock = (isInBlock || line.starts_with("/*")) && line.find("*/") == line.npos;
  }
  return lines;
}

bool hasPath(const std::vector<std::string>& paths, const std::string& path) {
  std::error_code ignored;
  return std::ranges::any_of(paths, [&](const auto& each) { return std::filesystem::equivalent(each, path, ignored); });
}

}  // namespace

std::string GameOptions::asComment(const DeviceProfile& phone) const {
  std::vector<std::string> served;
  for (const auto& [url, folder] : application.network.served) served.push_back(concat(url, '=', folder));
  nlohmann::ordered_json options{{"game", package}, {"device", nlohmann::ordered_json::parse(phone.asChanges())}};
  for (const auto& [key, list] : {std::pair("obb", overlays),
                                  {"stub", phone.stubs},
                                  {"prelude", application.preludes},
                                  {"plugin", plugins},
                                  {"serve", served},
                                  {"allowNet", application.network.allowedHosts},
                                  {"allowRead", application.allowRead},
                                  {"allowWrite", application.allowWrite},
                                  {"budget", application.budgets.asTexts()},
                                  {"ignoreError", filter.patterns()}}) {
    if (!list.empty()) options[key] = list;
  }
  if (!application.earlierInstall.empty()) options["writable"] = application.earlierInstall;
  if (application.realTime) options["realTime"] = true;
  // In ASCII, since U+2028 would end the comment.
  return concat(kOptionsComment, ' ', options.dump(-1, ' ', true, nlohmann::json::error_handler_t::replace), '\n');
}

void GameOptions::addThoseOf(const std::string& testFile) {
  const std::vector<std::string> lines = openingComments(testFile);
  // Such a test was found on the one phone that every package got.
  if (!lines.empty() && isFirstFormatOfExplore(lines.front()))
    application.device = PhoneProfile().complete(application.device);
  const auto line =
      std::ranges::find_if(lines, [](const std::string& each) { return each.starts_with(kOptionsComment); });
  if (line == lines.end()) return;

  const std::map<std::string, std::vector<std::string>*> pathLists{{"obb", &overlays},
                                                                   {"prelude", &application.preludes},
                                                                   {"allowRead", &application.allowRead},
                                                                   {"allowWrite", &application.allowWrite}};
  const auto add = [&](const std::string& key, const std::string& text) {
    if (text.empty()) throw Error(concat('"', key, "\" has an empty value"));
    const std::size_t start = key == "serve" ? text.find('=') + 1 : 0;
    const std::string path = findFromTest(text.substr(start), testFile);
    if (pathLists.contains(key)) {
      if (!hasPath(*pathLists.at(key), path)) pathLists.at(key)->push_back(path);
    } else if (key == "game") {
      if (package.empty()) package = path;
    } else if (key == "writable") {
      // The save that lies beside the test comes before one of that name in the working folder.
      const std::filesystem::path beside = std::filesystem::path(testFile).parent_path() / text;
      application.earlierInstall = exists(beside) ? beside.native() : path;
      if (!std::filesystem::is_directory(application.earlierInstall))
        throw Error(concat("the install ", text, " is not a folder"));
    } else if (key == "plugin") {
      if (!hasPath(plugins, path)) addPlugin(path);
    } else if (key == "serve") {
      addServed(text.substr(0, start) + path);
    } else if (key == "stub") {
      application.device.addStub(text);
    } else if (key == "allowNet") {
      application.network.allowedHosts.push_back(text);
    } else if (key == "budget") {
      application.budgets.add(text);
    } else if (key == "ignoreError") {
      filter.add(text);
    } else {
      throw Error(concat("there is no option \"", key, '"'));
    }
  };
  try {
    const auto options = nlohmann::json::parse(line->substr(kOptionsComment.size())).get<nlohmann::json::object_t>();
    for (const auto& [key, value] : options) {
      if (key == "device") {
        application.device.change(value.dump());
      } else if (key == "realTime") {
        application.realTime = value;
      } else {
        for (const nlohmann::json& text : value) add(key, text);
      }
    }
  } catch (const std::exception& error) {
    throw Error(concat(testFile, ": its jsb-options comment cannot be used: ", error.what()));
  }
}

}  // namespace jsb
