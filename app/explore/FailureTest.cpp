#include "app/explore/FailureTest.h"

#include "app/Markup.h"
#include "runtime/base/Text.h"

namespace jsb::explore {

std::string testFileName(std::size_t index) { return concat("failure-", index + 1, ".test.js"); }

std::string formatTest(const Atlas::Failure& failure, std::uint64_t seed) {
  const std::string& message = failure.fault.message;
  std::string text =
      concat("// Found by `jsb explore`. Run it with `jsb test`, the same --game and the same options.\ntest(",
             quotedText("the game plays with no " + message.substr(0, message.find('\n'))), ", async () => {\n",
             "  await game.boot(", seed == 0 ? "" : concat("{ seed: ", seed, " }"), ");\n");
  for (const Move& move : failure.route) {
    if (!move.code.empty()) text += concat("  ", move.code, '\n');
    if (move.frames > 0) text += concat("  await game.step(", move.frames, ");\n");
  }
  // A test may pause its game, so this is the one fault that it must look for itself.
  if (message.starts_with("the frames froze")) {
    text +=
        "  const frames = cc.director.getTotalFrames();\n  await game.step(20);\n"
        "  if (cc.director.getTotalFrames() === frames) throw new Error(" +
        quotedText(message) + ");\n";
  }
  return text + "}, 60_000);\n";
}

}  // namespace jsb::explore
