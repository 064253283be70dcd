#pragma once

#include "runtime/media/ImageDecoder.h"
#include "tests/app/test/Project.h"
#include "tests/creator3/Support.h"

namespace jsb::testing {

/// A folder of tests beside the small game, which has the renderer of that version of Creator.
struct Studio : Project {
  explicit Studio(const std::string& version = "2.4", const std::string& code = "") {
    const std::string renderer = readTree(sourcePath("tests/pictures")).at("renderer-" + version + ".js") + code;
    writeFolder("game", version < "3" ? smallGame(renderer) : smallCreator3Game(renderer));
  }

  /// Runs one test, which has booted the game at 640 by 360.
  Outcome play(const std::string& body, Arguments options = {}) const {
    write(
        "a.test.js",
        "test('the menu', async () => { await game.boot(); await game.step(2); const canvas = game.find('Canvas');\n" +
            body + "});");
    options.insert(options.end(), {"--game", "game", "--screen", "640x360", "--timeout", "60"});
    return test(options);
  }

  Bitmap picture(const std::string& name) const { return decodeImage(name, read(name)); }

  /// The colours at those points, in hexadecimal, after the test's body has run.
  std::string colorsAfter(const std::string& body, const std::vector<std::pair<int, int>>& points) {
    last = play(body + "await game.screenshot({ path: 'shot.png' });");
    BOOST_TEST_REQUIRE(exited(last, 0));
    const Bitmap shot = picture("shot.png");
    std::string colors;
    for (const auto& [x, y] : points) {
      std::array<char, 8> color{};
      std::snprintf(color.data(), color.size(), "%06x", __builtin_bswap32(shot.row(y)[x]) >> 8);
      colors += concat(colors.empty() ? "" : " ", color.data());
    }
    return colors;
  }

  Outcome last;
};

}  // namespace jsb::testing
