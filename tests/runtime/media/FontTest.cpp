#include "runtime/media/Font.h"
#include "tests/support/Checks.h"

BOOST_AUTO_TEST_CASE(a_font_cut_at_any_byte_of_a_table_is_noticed) {
  using namespace std::string_literals;
  const std::string font = "OTTO\0\1\0\0\0\0\0\0"s + "CFF \0\0\0\0\0\0\0\x1C\0\0\0\x20"s + std::string(32, 'x');
  BOOST_TEST(!jsb::isFontCutShort(font));
  BOOST_TEST(!jsb::isFontCutShort(font + "pad"));
  for (std::size_t lost = 1; lost <= 32; ++lost) BOOST_TEST(jsb::isFontCutShort(font.substr(0, font.size() - lost)));
}
