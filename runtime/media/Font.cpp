#include "runtime/media/Font.h"

#include <freetype/freetype.h>
#include <freetype/ftadvanc.h>
#include <jsb/Error.h>

#include "runtime/base/Handle.h"
#include "runtime/base/Text.h"

namespace jsb {

/// Each member needs the ones before it. A library of its own lets each font live on any thread.
struct Font::Face {
  std::string bytes;
  Handle<FT_LibraryRec_, FT_Done_FreeType> library;
  Handle<FT_FaceRec_, FT_Done_Face> face;
};

Font::Font(std::string_view name, std::string bytes) : _face(std::make_unique<Face>()) {
  _face->bytes = std::move(bytes);
  FT_Library library = nullptr;
  if (FT_Init_FreeType(&library) != 0) throw Error(concat(name, ": FreeType cannot start"));
  _face->library.reset(library);

  FT_Face face = nullptr;
  const FT_Error failure = FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(_face->bytes.data()),
                                              static_cast<FT_Long>(_face->bytes.size()), 0, &face);
  _face->face.reset(face);
  if (failure != 0 || face->units_per_EM == 0) throw Error(concat(name, ": not a scalable font, or it is damaged"));
}

Font::Font(Font&&) noexcept = default;
Font& Font::operator=(Font&&) noexcept = default;
Font::~Font() = default;

std::optional<double> Font::advance(char32_t previous, char32_t character) const {
  FT_Face face = _face->face.get();
  const FT_UInt glyph = FT_Get_Char_Index(face, character);
  FT_Fixed units = 0;
  if (glyph == 0 || FT_Get_Advance(face, glyph, FT_LOAD_NO_SCALE, &units) != 0) return std::nullopt;

  FT_Vector kerning{};
  if (previous != 0) FT_Get_Kerning(face, FT_Get_Char_Index(face, previous), glyph, FT_KERNING_UNSCALED, &kerning);
  return static_cast<double>(units + kerning.x) / face->units_per_EM;
}

}  // namespace jsb
