#include <plist/plist.h>

#include <bit>
#include <cmath>
#include <limits>
#include <random>

#include "runtime/base/Handle.h"
#include "runtime/base/Text.h"
#include "runtime/plist/Plist.h"
#include "tests/support/Checks.h"
#include "tests/support/Process.h"

using namespace jsb;
using namespace jsb::testing;
using namespace std::chrono_literals;
using namespace std::string_literals;

BOOST_TEST_DONT_PRINT_LOG_VALUE(jsb::Value)

namespace {

Value parse(std::string_view body) { return plist::read(concat("<plist version=\"1.0\">", body, "</plist>")); }

std::string errorIn(std::string_view bytes) {
  return errorOf([&] { plist::read(bytes); });
}

ValueDate dateOf(std::chrono::year_month_day day, std::chrono::milliseconds time = {}) {
  return std::chrono::sys_days(day) + time;
}

std::string repeated(std::string_view text, int times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

std::string bigEndian(uint64_t number, int width) {
  std::string bytes;
  while (width-- > 0) bytes += static_cast<char>(number >> (8 * width));
  return bytes;
}

/// A binary property list of these encoded objects, whose references take two bytes. The first is the root.
std::string binaryOf(const std::vector<std::string>& objects) {
  std::string bytes = "bplist00";
  std::string offsets;
  for (const std::string& object : objects) {
    offsets += bigEndian(bytes.size(), 4);
    bytes += object;
  }
  return concat(bytes, offsets, bigEndian(0x0402, 8), bigEndian(objects.size(), 8), bigEndian(0, 8),
                bigEndian(bytes.size(), 8));
}

/// Arrays that each refer `fanOut` times to the next one.
std::string chainOfArrays(int length, int fanOut) {
  std::vector<std::string> objects;
  for (int next = 1; next <= length; ++next) {
    objects.push_back(bigEndian(0xA0 + fanOut, 1) + repeated(bigEndian(next, 2), fanOut));
  }
  objects.emplace_back("\x09");
  return binaryOf(objects);
}

std::string binaryFromXml(const std::string& xml) {
  plist_t root = nullptr;
  plist_from_xml(xml.data(), xml.size(), &root);
  const Handle<void, plist_free> owner(root);
  char* bytes = nullptr;
  uint32_t size = 0;
  plist_to_bin(root, &bytes, &size);
  const Handle<char, std::free> bytesOwner(bytes);
  return {bytes, size};
}

class RandomValues {
 public:
  ValueMap map(int depth) {
    ValueMap members;
    for (size_t left = below(5); left > 0; --left) members[text()] = value(depth);
    return members;
  }

 private:
  size_t below(size_t count) { return _random() % count; }

  std::string text() {
    static const std::vector<std::string> kPieces = {"a", "B",  " ",   "\t",    "\n", "\r", "\r\n", "<",    ">",
                                                     "&", "\"", "]]>", "&amp;", "é",  "资", "😰",    "\x1b", "<!--"};
    std::string joined;
    for (size_t left = below(5); left > 0; --left) joined += kPieces[below(kPieces.size())];
    return joined;
  }

  Value value(int depth) {
    switch (below(depth > 0 ? 8 : 6)) {
      case 0:
        return below(2) == 0;
      case 1:
        return static_cast<int64_t>(_random()) >> below(64);
      case 2: {
        const auto real = std::bit_cast<double>(_random());
        return std::isnan(real) ? 0.1 : real;
      }
      case 3:
        return text();
      case 4:
        return ValueBytes(below(100), static_cast<uint8_t>(_random()));
      case 5:
        return dateOf(1970y / 1 / 1, std::chrono::seconds(below(2'000'000'000)));
      case 6:
        return ValueVector{value(depth - 1), value(depth - 1)};
      default:
        return map(depth - 1);
    }
  }

  std::mt19937_64 _random{2024};
};

}  // namespace

BOOST_AUTO_TEST_SUITE(values)

BOOST_AUTO_TEST_CASE(scalars_convert_as_in_cocos) {
  BOOST_TEST(Value("12px").asInt() == 12);
  BOOST_TEST(Value("9007199254740993").asInt64() == 9007199254740993);
  BOOST_TEST(Value("1.5").asFloat() == 1.5F);
  BOOST_TEST(Value(-2.9).asInt() == -2);
  BOOST_TEST(Value(true).asString() == "true");
  BOOST_TEST(Value(0.1).asString() == "0.1");
  BOOST_TEST(!Value("false").asBool());
  BOOST_TEST(Value("no").asBool());
  BOOST_TEST(Value(ValueMap{}).asInt() == 0);
  BOOST_TEST(Value::Null.asString() == "");
}

BOOST_AUTO_TEST_CASE(whole_numbers_stop_at_the_ends_of_their_range) {
  BOOST_TEST(Value(5'000'000'000).asInt() == std::numeric_limits<int>::max());
  BOOST_TEST(Value(300).asByte() == 255);
  BOOST_TEST(Value(-1).asUnsignedInt() == 0U);
  BOOST_TEST(Value(1e300).asInt64() == std::numeric_limits<int64_t>::max());
  BOOST_TEST(Value(-1e300).asInt64() == std::numeric_limits<int64_t>::min());
  BOOST_TEST(Value(std::nan("")).asInt64() == 0);
}

BOOST_AUTO_TEST_CASE(a_container_getter_throws_on_another_type) {
  BOOST_CHECK_THROW(Value(1).asValueMap(), std::bad_variant_access);
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(xml)

BOOST_AUTO_TEST_CASE(reads_each_scalar_exactly) {
  BOOST_TEST(parse("<real>1.52587890625E-05</real>") == Value(0x1p-16));
  BOOST_TEST(parse("<real>-infinity</real>") == Value(-HUGE_VAL));
  BOOST_TEST(parse("<integer> 5000000000 </integer>") == Value(5'000'000'000));
  BOOST_TEST(parse("<integer>010</integer>") == Value(10));
  BOOST_TEST(parse("<integer>0x1F</integer>") == Value(31));
  BOOST_TEST(parse("<integer>18446744073709551615</integer>") == Value(0x1p64));
  BOOST_TEST(parse("<date>2011-11-28T09:21:30Z</date>") == Value(dateOf(2011y / 11 / 28, 9h + 21min + 30s)));
  BOOST_TEST(parse("<data>\n\tAP8N\n\tCg==\n</data>") == Value(ValueBytes{0, 255, 13, 10}));
  BOOST_TEST(parse("<data>AQ==Ag==</data>") == Value(ValueBytes{1, 2}));
  BOOST_TEST(parse("<string> a&amp;<!-- b --><![CDATA[<c>]]>&#x8d44; </string>") == Value(" a&<c>资 "));
}

BOOST_AUTO_TEST_CASE(white_space_counts_in_text_and_not_between_values) {
  BOOST_TEST(parse("<dict> <key> </key> <string>\n\t</string> </dict>") == Value(ValueMap{{" ", "\n\t"}}));
  BOOST_TEST(parse("<string> <![CDATA[a]]> <!-- b --> </string>") == Value(" a  "));
  BOOST_TEST(parse("<array> <!-- none --> <dict>\n</dict> </array>") == Value(ValueVector{ValueMap()}));
}

BOOST_AUTO_TEST_CASE(accepts_what_cocos_accepts) {
  BOOST_TEST(parse("<array><integer>2.0</integer><real/></array>") == Value(ValueVector{2, 0.0}));
  BOOST_TEST(plist::read("<dict><key>a</key><true/></dict>") == Value(ValueMap{{"a", true}}));
}

BOOST_AUTO_TEST_CASE(reads_a_save_with_cocos_faulty_doctype_and_dangling_keys) {
  const Value save = plist::read(R"(<?xml version="1.0" encoding="UTF-8"?>
    <!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd"/>
    <plist version="1.0"><dict>
      <key>null</key><key>a</key><real>1.0000000000000000</real><key></key><false/><key>last</key>
    </dict></plist>)");
  BOOST_TEST(save == Value(ValueMap{{"a", 1.0}, {"", false}}));
}

BOOST_AUTO_TEST_CASE(reads_files_as_editors_save_them) {
  const Value clean(ValueVector{"é\n."});
  BOOST_TEST(plist::read("\xEF\xBB\xBF<plist>\r\n<array><string>é\r\n.</string></array>\r\n</plist>") == clean);
  const std::u16string wide = u"\uFEFF<plist><array><string>é\n.</string></array></plist>";
  BOOST_TEST(plist::read({reinterpret_cast<const char*>(wide.data()), wide.size() * 2}) == clean);
}

BOOST_AUTO_TEST_CASE(names_the_line_and_the_cause_of_a_fault) {
  BOOST_TEST(errorIn("<plist>\n<real>1,5</real></plist>") == "line 2: \"1,5\" is not a valid <real>");
  BOOST_TEST(errorIn("<dict>\n\n<true/></dict>") == "line 3: a value in a <dict> has no <key>");
  BOOST_TEST(errorIn("<array><number/></array>") == "line 1: <number> is not a value");
  BOOST_TEST(errorIn("<array>1</array>") == "line 1: text stands where a value should");
  BOOST_TEST(errorIn("<date>28/11/2011</date>") == "line 1: \"28/11/2011\" is not a valid <date>");
  BOOST_TEST(errorIn("<date>2011-02-29T00:00:00Z</date>") == "line 1: \"2011-02-29T00:00:00Z\" is not a valid <date>");
  BOOST_TEST(errorIn("<string>a <b>c</b></string>") == "line 1: <b> stands inside <string>; write < as &lt;");
  BOOST_TEST(errorIn("<plist><dict/>\n<dict/></plist>") == "line 2: <plist> holds more than one value");
  BOOST_TEST(errorIn("{\"a\": 1}") == "it is not an XML or binary property list");
  BOOST_TEST(contains(errorIn("<plist><dict><key>c"), "line 1: malformed XML"));
}

BOOST_AUTO_TEST_CASE(writes_valid_xml_with_sorted_keys_and_no_nulls) {
  const ValueMap save{{"z", Value()}, {"b", ValueVector{Value(), 1e-20, "<&>"}}, {"a", 1}};
  BOOST_TEST(plist::writeXml(save) == R"(<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<plist version="1.0">
    <dict>
        <key>a</key>
        <integer>1</integer>
        <key>b</key>
        <array>
            <real>1e-20</real>
            <string>&lt;&amp;&gt;</string>
        </array>
    </dict>
</plist>
)");
}

BOOST_AUTO_TEST_CASE(text_that_xml_cannot_hold_reads_back_exactly_from_a_file_that_strict_parsers_accept) {
  ValueMap save{{"plain", "\t\r\n\x7f\u0085\u2028😀"}, {"\uFFFF", "\uFFFE"}, {"latin", "caf\xE9 <au> lait"}};
  for (char control = 1; control < ' '; ++control) save[concat('k', control)] = concat(control, "\r\n");
  const std::string xml = plist::writeXml(save);
  BOOST_TEST(plist::read(xml) == Value(save));
  BOOST_TEST(contains(xml, "<key jsb-exact=\"axs=\">k\uFFFD</key>"));
  const Scratch scratch;
  const std::string file = scratch.write("save.plist", xml);
  BOOST_TEST(run({"xmllint", "--nonet", "--noout", file}).err == "");
  BOOST_TEST(run({"python3", "-c", "import plistlib, sys; plistlib.load(open(sys.argv[1], 'rb'))", file}).status == 0);
}

BOOST_AUTO_TEST_CASE(edited_text_wins_over_the_exact_bytes_beside_it) {
  BOOST_TEST(parse("<string jsb-exact=\"axs=\">edited</string>") == Value("edited"));
}

BOOST_AUTO_TEST_CASE(control_characters_are_read_as_a_phone_and_version_1_of_our_format_wrote_them) {
  BOOST_TEST(parse("<string>\x1b</string>") == Value("\x1b"));
  BOOST_TEST(plist::read(R"(<?xml version="1.1" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<plist version="1.0">
    <dict>
        <key>k&#27;</key>
        <string>&#13;&#127;&#133;&#8232;</string>
    </dict>
</plist>
)") == Value(ValueMap{{"k\x1b", "\r\x7f\u0085\u2028"}}));
}

BOOST_AUTO_TEST_CASE(keys_may_come_in_any_order_and_the_last_of_two_counts) {
  std::mt19937 random(1);
  ValueMap expected;
  std::string members;
  for (int i = 0; i < 3000; ++i) {
    const std::string key = concat("run_", i < 2000 ? i : random() % 4000);
    expected[key] = i;
    members += concat("<key>", key, "</key><integer>", i, "</integer>");
  }
  BOOST_TEST(parse("<dict>" + members + "</dict>") == Value(expected));
}

BOOST_AUTO_TEST_CASE(too_many_tags_are_refused_before_any_is_parsed) {
  BOOST_TEST(errorIn(std::string(size_t{20'000'001}, '<')) == "it has more tags than the limit of 20000000");
}

BOOST_AUTO_TEST_CASE(refuses_to_write_what_xml_cannot_carry) {
  BOOST_TEST(contains(errorOf([] { plist::writeXml(ValueVector{"a\0b"s}); }), "NUL"));
  BOOST_TEST(contains(errorOf([] { plist::writeXml(ValueVector{dateOf(10000y / 1 / 1)}); }), "0 to 9999"));
}

BOOST_AUTO_TEST_CASE(nesting_is_limited_both_ways) {
  const auto nested = [](int depth) { return repeated("<array>", depth) + repeated("</array>", depth); };
  const Value deepest = parse(nested(plist::kMaxNesting));
  BOOST_TEST(plist::read(plist::writeXml(deepest.asValueVector())) == deepest);
  BOOST_TEST(contains(errorOf([&] { plist::writeXml(ValueVector(1, deepest)); }), "limit of 256"));
  BOOST_TEST(contains(errorIn(nested(plist::kMaxNesting + 1)), "limit of 256"));
  BOOST_TEST(contains(errorIn(nested(100'000)), "limit of 256"));
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(binary)

BOOST_AUTO_TEST_CASE(keeps_the_sign_of_integers) {
  BOOST_TEST(plist::read(binaryOf({"\x13" + bigEndian(-1234, 8)})) == Value(-1234));
  BOOST_TEST(plist::read(binaryOf({"\x14" + bigEndian(0, 8) + bigEndian(UINT64_MAX, 8)})) == Value(0x1p64));
}

BOOST_AUTO_TEST_CASE(reads_dates_beyond_32_bits_of_seconds) {
  const auto dateAt = [](double seconds) {
    return binaryOf({"\x33" + bigEndian(std::bit_cast<uint64_t>(seconds), 8)});
  };
  BOOST_TEST(plist::read(dateAt(63'113'904'000)) == Value(dateOf(4001y / 1 / 1)));
  BOOST_TEST(plist::read(dateAt(-63'113'904'000)) == Value(dateOf(1y / 1 / 1)));
  BOOST_TEST(plist::read(dateAt(1.25)) == Value(dateOf(2001y / 1 / 1, 1250ms)));
  BOOST_TEST(plist::read(dateAt(-1.25)) == Value(dateOf(2001y / 1 / 1, -1250ms)));
  BOOST_TEST(contains(errorIn(dateAt(std::nan(""))), "0 to 9999"));
}

BOOST_AUTO_TEST_CASE(reads_shared_references_and_archiver_ids) {
  const ValueVector pair{true, true};
  BOOST_TEST(plist::read(chainOfArrays(2, 2)) == Value(ValueVector{pair, pair}));
  BOOST_TEST(plist::read(binaryOf({"\x80\x07"})) == Value(ValueMap{{"CF$UID", 7}}));
}

BOOST_AUTO_TEST_CASE(refuses_what_would_exhaust_the_stack_or_memory) {
  BOOST_TEST(errorIn(chainOfArrays(plist::kMaxNesting, 1)) == "");
  BOOST_TEST(contains(errorIn(chainOfArrays(20'000, 1)), "limit of 256"));
  BOOST_TEST(contains(errorIn(binaryOf({"\xA1" + bigEndian(0, 2)})), "limit of 256"));
  BOOST_TEST(contains(errorIn(chainOfArrays(40, 10)), "shared references expand past the limit"));
  const std::string megabytes = "\x4F\x12" + bigEndian(8 << 20, 4) + std::string(8 << 20, 'x');
  const std::string references = "\xAF\x10\xC8" + repeated(bigEndian(1, 2), 200);
  BOOST_TEST(contains(errorIn(binaryOf({references, megabytes})), "past the limit of 1 GiB"));
}

BOOST_AUTO_TEST_CASE(refuses_a_nul_in_a_string_or_a_key) {
  for (const std::string& text : {bigEndian(0x52'00'61, 3), bigEndian(0x62'0000'0061, 5)}) {
    BOOST_TEST(errorIn(binaryOf({text})) == "a string holds a NUL character");
    BOOST_TEST(errorIn(binaryOf({bigEndian(0xD1'0001'0001, 5), text})) == "a string holds a NUL character");
  }
}

BOOST_AUTO_TEST_CASE(refuses_a_file_cut_short_at_any_byte) {
  const std::string whole = binaryFromXml(plist::writeXml(ValueMap{{"name", "value"}, {"list", ValueVector{1, 2.5}}}));
  for (size_t size = 0; size < whole.size(); ++size) BOOST_TEST(errorIn(whole.substr(0, size)) != "", size);
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_CASE(random_values_survive_xml_and_the_binary_form) {
  RandomValues random;
  for (int round = 0; round < 1000; ++round) {
    const Value original = random.map(3);
    const std::string xml = plist::writeXml(original.asValueMap());
    BOOST_TEST_REQUIRE(plist::read(xml) == original, xml);
    // Another tool makes the binary form, and so does not see the exact bytes.
    if (xml.find("jsb-exact") == xml.npos) BOOST_TEST_REQUIRE(plist::read(binaryFromXml(xml)) == original, xml);
  }
}
