#include "runtime/media/Lines.h"

#include <fribidi/fribidi.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <span>

#include "runtime/media/HarfBuzz.h"

#define JSB_FRIBIDI(name) JSB_LATE_FUNCTION("libfribidi.so.0", "libfribidi0", name)

namespace jsb {
namespace {

/// In ems, as the width of the box.
constexpr double kBoxAdvance = 0.75;
/// A phone has the characters that no font here has. It makes an emoji an em wide, and a letter about this.
constexpr double kLetterAdvance = 0.556;
constexpr char32_t kFirstEmoji = 0x1F000;
/// No label is wide enough for more. Stacked marks and isolates cost both libraries the square of their number.
constexpr std::size_t kMostShapedTogether = 2048;

std::int64_t fromEms(double ems) { return std::llround(ems * Line::kEm); }

/// Characters that are shaped together.
struct TextRun {
  const Font* font;
  hb_script_t script;
  /// It is odd where the text runs from right to left.
  FriBidiLevel level;
  int start;
  int length = 0;
};

/// What Unicode's algorithm for directions makes of each character.
struct Directions {
  explicit Directions(std::span<const std::uint32_t> text) : levels(text.size()), placesFromLeft(text.size()) {
    const auto length = static_cast<int>(text.size());
    std::vector<FriBidiCharType> types(length);
    std::vector<FriBidiBracketType> brackets(length);
    std::vector<FriBidiStrIndex> order(length);
    std::iota(order.begin(), order.end(), 0);
    FriBidiParType base = FRIBIDI_PAR_ON;
    JSB_FRIBIDI(fribidi_get_bidi_types)(text.data(), length, types.data());
    JSB_FRIBIDI(fribidi_get_bracket_types)(text.data(), length, types.data(), brackets.data());
    const auto findLevels = JSB_FRIBIDI(fribidi_get_par_embedding_levels_ex);
    const auto reorder = JSB_FRIBIDI(fribidi_reorder_line);
    if (findLevels(types.data(), brackets.data(), length, &base, levels.data()) == 0 ||
        reorder(0, types.data(), length, 0, base, levels.data(), nullptr, order.data()) == 0)
      throw Error("FriBidi cannot order a line of text");
    for (int place = 0; place < length; ++place) placesFromLeft[order[place]] = place;
  }

  std::vector<FriBidiLevel> levels;
  std::vector<int> placesFromLeft;
};

/// A mark or a joiner stays with its letter, and so does punctuation that several scripts share.
const Font* chooseFont(char32_t character, hb_script_t script, const Font* previous, const Font* own,
                       SystemFonts& system) {
  for (const Font* font : {script == HB_SCRIPT_INHERITED ? previous : nullptr, own, &system.latin(), previous}) {
    if (font != nullptr && font->glyphOf(character) != 0) return font;
  }
  const Font* other = system.beyondLatin(character);
  return other != nullptr ? other : &system.latin();
}

/// From the left.
std::vector<TextRun> splitIntoRuns(std::span<const std::uint32_t> text, const Font* own, SystemFonts& system) {
  const Directions directions(text);
  hb_unicode_funcs_t* unicode = JSB_HARFBUZZ(hb_unicode_funcs_get_default)();
  std::vector<TextRun> runs;
  TextRun last{nullptr, HB_SCRIPT_COMMON, 0, 0};
  for (int at = 0; at < std::ssize(text); ++at) {
    const hb_script_t script = JSB_HARFBUZZ(hb_unicode_script)(unicode, text[at]);
    const bool isShared = script == HB_SCRIPT_COMMON || script == HB_SCRIPT_INHERITED;
    const TextRun next{chooseFont(text[at], script, last.font, own, system), isShared ? last.script : script,
                       directions.levels[at], at};
    if (next.font != last.font || next.script != last.script || next.level != last.level) runs.push_back(last = next);
    ++runs.back().length;
  }
  std::ranges::sort(runs, {}, [&](const TextRun& run) { return directions.placesFromLeft[run.start]; });
  return runs;
}

void appendRun(Line& line, std::span<const std::uint32_t> text, const TextRun& run) {
  const std::shared_ptr<hb_buffer_t> owner(JSB_HARFBUZZ(hb_buffer_create)(), JSB_HARFBUZZ(hb_buffer_destroy));
  hb_buffer_t* buffer = owner.get();
  // An engine measures a line in pieces, so a mark with no letter before it is no mistake to be shown.
  constexpr auto kFlags = static_cast<hb_buffer_flags_t>(HB_BUFFER_FLAG_REMOVE_DEFAULT_IGNORABLES |
                                                         HB_BUFFER_FLAG_DO_NOT_INSERT_DOTTED_CIRCLE);
  JSB_HARFBUZZ(hb_buffer_set_flags)(buffer, kFlags);
  JSB_HARFBUZZ(hb_buffer_set_script)(buffer, run.script);
  JSB_HARFBUZZ(hb_buffer_set_direction)(buffer, run.level % 2 == 0 ? HB_DIRECTION_LTR : HB_DIRECTION_RTL);
  JSB_HARFBUZZ(hb_buffer_add_utf32)(buffer, text.data(), static_cast<int>(text.size()), run.start, run.length);
  hb_font_t* font = run.font->forHarfBuzz();
  JSB_HARFBUZZ(hb_font_set_scale)(font, Line::kEm, Line::kEm);
  // The shaper is named, since the environment could otherwise choose another.
  constexpr std::array<const char*, 2> kShapers{"ot", nullptr};
  if (JSB_HARFBUZZ(hb_shape_full)(font, buffer, nullptr, 0, kShapers.data()) == 0) return;

  unsigned count = 0;
  const hb_glyph_info_t* glyphs = JSB_HARFBUZZ(hb_buffer_get_glyph_infos)(buffer, &count);
  const hb_glyph_position_t* places = JSB_HARFBUZZ(hb_buffer_get_glyph_positions)(buffer, nullptr);
  for (unsigned at = 0; at < count; ++at) {
    const char32_t character = text[glyphs[at].cluster];
    line.glyphs.push_back(
        {run.font, glyphs[at].codepoint, character, line.width + places[at].x_offset, places[at].y_offset});
    line.width +=
        glyphs[at].codepoint != 0 ? places[at].x_advance : fromEms(character < kFirstEmoji ? kLetterAdvance : 1);
  }
}

}  // namespace

Line plainLine(std::u32string_view text, const Font* own, SystemFonts& system) {
  Line line;
  char32_t previous = 0;
  for (const char32_t character : text) {
    const auto has = [character](const Font* font) { return font != nullptr && font->advance(0, character); };
    const Font* font = has(own) ? own : &system.latin();
    if (!has(font) && has(&system.chinese())) font = &system.chinese();
    const double alone = font->advance(0, character).value_or(kBoxAdvance);
    // Only a font from the package is kerned, as when it is measured.
    line.width += fromEms(font == own ? font->advance(previous, character).value_or(alone) : alone);
    line.glyphs.push_back({font, font->glyphOf(character), character, line.width - fromEms(alone)});
    previous = character;
  }
  return line;
}

Line shapedLine(std::u32string_view text, const Font* own, SystemFonts& system) {
  Line line;
  for (std::size_t start = 0; start < text.size(); start += kMostShapedTogether) {
    const std::u32string_view piece = text.substr(start, kMostShapedTogether);
    const std::vector<std::uint32_t> codePoints(piece.begin(), piece.end());
    for (const TextRun& run : splitIntoRuns(codePoints, own, system)) appendRun(line, codePoints, run);
  }
  return line;
}

}  // namespace jsb
