#include "runtime/media/Font.h"

#include <freetype/freetype.h>
#include <freetype/ftadvanc.h>
#include <freetype/ftoutln.h>
#include <freetype/ftstroke.h>
#include <jsb/Error.h>

#include <span>

#include "runtime/base/ByteOrder.h"
#include "runtime/base/Handle.h"
#include "runtime/base/Text.h"
#include "runtime/media/HarfBuzz.h"

namespace jsb {

/// Each member needs the ones before it. A library of its own lets each font live on any thread.
struct Font::Face {
  std::string bytes;
  /// Those, or bytes that outlive the font.
  std::string_view source;
  Handle<FT_LibraryRec_, FT_Done_FreeType> library;
  Handle<FT_FaceRec_, FT_Done_Face> face;
  std::shared_ptr<hb_font_t> shaper;
};

Font::Font() : _face(std::make_unique<Face>()) {}

Font::Font(std::string_view name, std::string bytes) : Font() { open(name, _face->bytes = std::move(bytes)); }

Font Font::overLastingBytes(std::string_view name, std::string_view bytes) {
  Font font;
  font.open(name, bytes);
  return font;
}

void Font::open(std::string_view name, std::string_view bytes) {
  _face->source = bytes;
  FT_Library library = nullptr;
  if (FT_Init_FreeType(&library) != 0) throw Error(concat(name, ": FreeType cannot start"));
  _face->library.reset(library);

  FT_Face face = nullptr;
  const FT_Error failure = FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(bytes.data()),
                                              static_cast<FT_Long>(bytes.size()), 0, &face);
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

std::uint32_t Font::glyphOf(char32_t character) const { return FT_Get_Char_Index(_face->face.get(), character); }

hb_font_t* Font::forHarfBuzz() const {
  if (_face->shaper) return _face->shaper.get();
  const std::string_view bytes = _face->source;
  const std::shared_ptr<hb_blob_t> blob(
      JSB_HARFBUZZ(hb_blob_create)(bytes.data(), bytes.size(), HB_MEMORY_MODE_READONLY, nullptr, nullptr),
      JSB_HARFBUZZ(hb_blob_destroy));
  const std::shared_ptr<hb_face_t> face(JSB_HARFBUZZ(hb_face_create)(blob.get(), 0), JSB_HARFBUZZ(hb_face_destroy));
  _face->shaper.reset(JSB_HARFBUZZ(hb_font_create)(face.get()), JSB_HARFBUZZ(hb_font_destroy));
  return _face->shaper.get();
}

void Font::draw(std::uint32_t glyph, const GlyphPose& pose, ImageSize clip, const SpanPainter& paint) const {
  FT_Face face = _face->face.get();
  FT_Glyph shape = nullptr;
  if (FT_Load_Glyph(face, glyph, FT_LOAD_NO_SCALE) != 0 || face->glyph->format != FT_GLYPH_FORMAT_OUTLINE) return;

  // FreeType's y axis points up, so the scale turns the glyph over.
  const FT_Fixed scale = FT_DivFix(pose.size, face->units_per_EM);
  const FT_Matrix toPixels{scale, pose.isItalic ? scale / 4 : 0, 0, -scale};
  const FT_Pos weight = pose.isBold ? pose.size / 28 : 0;
  FT_Outline_Transform(&face->glyph->outline, &toPixels);
  FT_Outline_Embolden(&face->glyph->outline, weight);
  FT_Outline_Translate(&face->glyph->outline, pose.x - weight / 2, pose.baseline - weight);
  if (FT_Get_Glyph(face->glyph, &shape) != 0) return;
  if (FT_Stroker pen = nullptr; pose.strokeWidth > 0 && FT_Stroker_New(_face->library.get(), &pen) == 0) {
    const Handle<FT_StrokerRec_, FT_Stroker_Done> stroker(pen);
    FT_Stroker_Set(pen, pose.strokeWidth / 2, FT_STROKER_LINECAP_ROUND, FT_STROKER_LINEJOIN_ROUND, 0);
    FT_Glyph_Stroke(&shape, pen, 1);
  }
  const Handle<FT_GlyphRec_, FT_Done_Glyph> owned(shape);
  if (!owned) return;

  FT_Raster_Params raster{};
  raster.flags = FT_RASTER_FLAG_AA | FT_RASTER_FLAG_DIRECT | FT_RASTER_FLAG_CLIP;
  raster.clip_box = {0, 0, clip.width, clip.height};
  raster.user = const_cast<SpanPainter*>(&paint);
  raster.gray_spans = [](int y, int count, const FT_Span* spans, void* painter) {
    for (const FT_Span& span : std::span(spans, count))
      (*static_cast<SpanPainter*>(painter))(span.x, y, span.len, span.coverage);
  };
  FT_Outline_Render(_face->library.get(), &reinterpret_cast<FT_OutlineGlyph>(shape)->outline, &raster);
}

bool isFontCutShort(std::string_view bytes) {
  if (!bytes.starts_with(std::string_view("\0\1\0\0", 4)) && !bytes.starts_with("OTTO")) return false;
  for (std::uint64_t table = 0; table < bigEndianAt(bytes, 4, 2); ++table) {
    const std::uint64_t entry = 12 + 16 * table;
    if (entry + 16 > bytes.size() ||
        bigEndianAt(bytes, entry + 8, 4) + bigEndianAt(bytes, entry + 12, 4) > bytes.size())
      return true;
  }
  return false;
}

}  // namespace jsb
