#pragma once

#include <map>

#include "runtime/draw/DrawList.h"
#include "runtime/media/SystemFonts.h"

namespace jsb::draw {

/// Gives a file's bytes, or throws a jsb::Error that names it.
using ReadFile = std::function<std::string(const std::string& name)>;

/// Replays the calls with which a label was drawn.
class CanvasPainter {
 public:
  /// It adds a sentence to `omissions` for each character and font that it lacks.
  Bitmap paint(const Canvas& canvas, const ReadFile& read, std::vector<std::string>& omissions);

 private:
  /// Null for a system font, or if the file cannot be had.
  const Font* fontIn(const std::string& file, const ReadFile& read, std::vector<std::string>& omissions);

  SystemFonts _systemFonts;
  std::map<std::string, Font> _fonts;
};

}  // namespace jsb::draw
