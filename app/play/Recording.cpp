#include "app/play/Recording.h"

#include <jsb/EventLoop.h>

#include <nlohmann/json.hpp>

#include "runtime/base/Text.h"

namespace jsb::play {
namespace {

std::string literalOf(const std::string& text) {
  return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string pictureName(std::size_t number) { return concat("screen-", number, ".png"); }

std::string stepOf(std::uint64_t frames) { return frames > 0 ? concat("  await game.step(", frames, ");\n") : ""; }

}  // namespace

void Recording::add(Line line) {
  idleFrames = 0;
  if (line.replacesLast && !lines.empty()) return void(lines.back().code = std::move(line.code));
  lines.push_back(std::move(line));
}

std::map<std::string, std::shared_ptr<const std::string>> Recording::pictures() const {
  std::map<std::string, std::shared_ptr<const std::string>> named;
  for (const Line& line : lines)
    if (line.picture) named.emplace(pictureName(named.size() + 1), line.picture);
  return named;
}

std::string Recording::write(Form form, const std::string& title, const std::string& start) const {
  std::string body = start.empty() ? "  await game.boot();\n" : "  await start();\n";
  std::size_t pictureCount = 0;
  const bool checksQuit = hasQuit && form == Form::Test && !lines.empty();
  for (const Line& line : lines) {
    body += stepOf(line.idleFrames);
    if (checksQuit && &line == &lines.back())
      body += "  const quit = jest.spyOn(window, \"close\").mockImplementation();\n";
    if (!line.picture) {
      body += concat("  ", line.code, '\n');
    } else if (form == Form::Test) {
      body += concat("  await expect(game).toHaveScreenshot(", literalOf(pictureName(++pictureCount)), ");\n");
    }
  }
  body += stepOf(idleFrames);
  if (checksQuit) body += "  expect(quit).toHaveBeenCalled();\n";
  const std::string imports = start.empty() ? "" : concat("import start from ", literalOf(start), ";\n\n");
  if (form == Form::StartModule) return concat(imports, "export default async function () {\n", body, "}\n");
  // As long as it took to play, and a minute more at the least.
  const std::uint64_t minutes = 2 + frames / EventLoop::kTicksPerSecond / 60;
  return concat(imports, "test(", literalOf(title), ", async () => {\n", body, "}, ", minutes * 60, "_000);\n");
}

}  // namespace jsb::play
