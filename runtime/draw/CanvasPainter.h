#pragma once

#include <map>

#include "runtime/draw/DrawList.h"
#include "runtime/media/Font.h"

namespace jsb::draw {

/// Gives a file's bytes, or throws a jsb::Error that names it.
using ReadFile = std::function<std::string(const std::string& name)>;

/// Replays the calls with which a label was drawn.
class CanvasPainter {
 public:
  /// It adds a sentence to `omissions` for each character and font that it lacks.
  Bitmap paint(const Canvas& canvas, const ReadFile& read, std::vector<std::string>& omissions);

 private:
  /// The fonts to try for a character, in order.
  std::vector<const Font*> fontsFor(const std::string& file, const ReadFile& read, std::vector<std::string>& omissions);

  std::vector<Font> _systemFonts;
  std::map<std::string, Font> _fonts;
};

}  // namespace jsb::draw
