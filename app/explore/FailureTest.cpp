#include "app/explore/FailureTest.h"

#include "app/Markup.h"
#include "runtime/base/Text.h"

namespace jsb::explore {

std::string formatTest(const Atlas::Failure& failure) {
  const std::string& message = failure.fault.message;
  std::string text = concat("test(", quotedText("the game plays with no " + message.substr(0, message.find('\n'))),
                            ", async () => {\n", "  await game.boot();\n");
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
