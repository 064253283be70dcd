#include <zlib.h>

#include <random>

#include "runtime/base/File.h"
#include "runtime/media/ImageDecoder.h"
#include "tests/support/Checks.h"
#include "tests/support/Process.h"

using namespace jsb;
using namespace jsb::testing;
using namespace std::string_literals;

namespace {

std::string sampleImage(const std::string& name) { return readFile(sourcePath("tests/fuzz/seeds/image/" + name)); }

std::string changed(const std::string& name, std::size_t at, std::string_view bytes) {
  return sampleImage(name).replace(at, bytes.size(), bytes);
}

std::string pngChunk(const std::string& nameAndData) {
  const auto bigEndian = [](std::uint32_t value) {
    value = __builtin_bswap32(value);
    return std::string(reinterpret_cast<const char*>(&value), sizeof value);
  };
  return bigEndian(nameAndData.size() - 4) + nameAndData +
         bigEndian(crc32(0, reinterpret_cast<const Bytef*>(nameAndData.data()), nameAndData.size()));
}

constexpr std::size_t kAfterPngHeader = 33;

std::string refusalOf(const std::string& bytes) {
  return errorOf([&] { inspectImage("a", bytes); });
}

std::string damageOf(const std::string& bytes) {
  BOOST_TEST(refusalOf(bytes) == "");
  return errorOf([&] { decodeImage("a", bytes); });
}

}  // namespace

BOOST_AUTO_TEST_SUITE(images)

// The ETC and PVRTC samples are random blocks of every mode. The expected pictures are what etc1tool, PVRTexTool,
// astcenc and Pillow make of the samples. astcenc rounds to bytes in another way.
BOOST_AUTO_TEST_CASE(each_decoder_agrees_with_an_independent_one) {
  const Tree pictures = readTree(sourcePath("tests/runtime/media/expected"));
  BOOST_TEST(pictures.size() == 10U);
  for (const auto& [file, png] : pictures) {
    const std::string name = file.substr(0, file.rfind('.'));
    const Bitmap actual = decodeImage(name, sampleImage(name));
    const Bitmap expected = decodeImage(file, png);
    const auto isClose = [&](unsigned char a, unsigned char b) { return std::abs(a - b) <= name.ends_with(".astc"); };
    BOOST_TEST((actual.size == expected.size && std::ranges::equal(actual.bytes(), expected.bytes(), isClose)), name);
  }
}

BOOST_AUTO_TEST_CASE(a_wrapper_changes_no_pixel) {
  for (const char* name : {"etc1.gz", "etc1.ccz", "mipmaps.pkm"})
    BOOST_TEST((decodeImage(name, sampleImage(name)).pixels == decodeImage("a", sampleImage("etc1.pkm")).pixels), name);
}

BOOST_AUTO_TEST_CASE(a_compressed_texture_takes_the_memory_of_its_blocks) {
  const auto textureBytesOf = [](const char* name) {
    const ImageFacts facts = inspectImage("a", sampleImage(name));
    return facts.format.bytesOf(facts.size);
  };
  BOOST_TEST(textureBytesOf("etc2-alpha.pkm") == 8U * 5 * 16);
  BOOST_TEST(textureBytesOf("8x6.astc") == 4U * 4 * 16);
  BOOST_TEST(textureBytesOf("plain.jpg") == 30U * 20 * 4);
}

BOOST_AUTO_TEST_CASE(a_cut_at_any_byte_is_noticed_on_loading) {
  for (const char* name :
       {"plain.png", "gradient.jpg", "progressive.jpg", "plain.webp", "alpha.webp", "lossless.webp", "etc1.pkm",
        "etc2-alpha.pkm", "v2.pvr", "v3.pvr", "4444.pvr", "8x6.astc", "etc1.ccz", "etc1.gz", "mipmaps.pkm"}) {
    const std::string whole = sampleImage(name);
    BOOST_TEST(!inspectImage(name, whole).flaw, name);
    for (std::size_t length = 0; length < whole.size() - (whole.starts_with("\xFF\xD8") ? 2 : 0); ++length) {
      const std::string cut = whole.substr(0, length);
      BOOST_TEST((!refusalOf(cut).empty() || inspectImage(name, cut).flaw), name << " cut to " << length);
    }
  }
}

BOOST_AUTO_TEST_CASE(what_a_phone_refuses_is_refused_with_its_cause) {
  const std::size_t jpegFrame = sampleImage("gradient.jpg").find("\xFF\xC0");
  const std::pair<std::string, std::string> cases[] = {
      {sampleImage("cmyk.jpg"), "a: a phone does not load a CMYK JPEG"},
      {changed("gradient.jpg", jpegFrame + 4, "\x0C"), "JPEG decoder refuses it: Unsupported JPEG data precision 12"},
      {changed("gradient.jpg", jpegFrame + 5, "\x70\0\x70\0"s), "28672 by 28672 is past the limit of 67108864 pixels"},
      {changed("plain.png", 45, "?"), "a checksum is wrong"},
      {sampleImage("plain.png").insert(8, pngChunk("CgBI\x50\0\x20\2"s)), "PNG decoder refuses it: CgBI"},
      {sampleImage("animated.webp"), "an animated WebP"},
      {changed("etc2.pkm", 7, "\4"), "only as ETC1, ETC2 RGB or ETC2 RGBA"},
      {changed("etc1.pkm", 13, "\x21"), "its header is damaged"},
      {changed("v3.pvr", 8, "\x17"), "a PVR file with the pixel format 23"},
      {changed("v3.pvr", 28, "\x30"), "48 by 16, but the sides of PVRTC must be powers of two"},
      {changed("8x6.astc", 4, "\7"), "no ASTC blocks of 7x6x1"},
      {changed("8x6.astc", 7, "\0"s), "no pixels"},
      {changed("etc1.ccz", 14, "\0"s), "its CCZ header is damaged"},
      {changed("mipmaps.pkm", sampleImage("mipmaps.pkm").rfind("PKM "), "?"), "its mipmap 1 is damaged"}};
  for (const auto& [bytes, cause] : cases) BOOST_TEST(contains(refusalOf(bytes), cause));
}

BOOST_AUTO_TEST_CASE(damage_among_the_pixels_is_found_by_decoding) {
  const std::string jpeg = sampleImage("gradient.jpg");
  BOOST_TEST(damageOf(jpeg.substr(0, jpeg.size() - 20) + "\xFF\xD9") == "a: the image is damaged");
  BOOST_TEST(contains(damageOf(sampleImage("plain.png").insert(kAfterPngHeader, pngChunk("IDAT??"))), "IDAT: "));
  BOOST_TEST(contains(damageOf(changed("8x6.astc", 32, std::string(16, '\0'))), "an illegal ASTC block"));
  BOOST_TEST(damageOf(changed("v3.pvr", 44, "\2")) == "a: the file is cut short");
}

BOOST_AUTO_TEST_CASE(verifying_a_png_says_what_decoding_it_does) {
  constexpr std::size_t kRowSize = 1 + 32 * 3;
  const std::string start = "\x89PNG\r\n\x1A\n" + pngChunk("IHDR\0\0\0\x20\0\0\0\x10\x08\2\0\0\0"s);
  std::mt19937 random(1);
  const auto sometimes = [&] { return random() % 8 == 0; };
  int refused = 0;
  for (int round = 0; round < 1000; ++round) {
    std::string rows(16 * kRowSize + (sometimes() ? random() % 5 - 2 : 0), '\0');
    for (char& byte : rows) byte = static_cast<char>(random() % 5);
    if (sometimes()) rows[random() % 16 * kRowSize] = 5;
    std::string packed(compressBound(rows.size()), '\0');
    uLongf size = packed.size();
    compress(reinterpret_cast<Bytef*>(packed.data()), &size, reinterpret_cast<const Bytef*>(rows.data()), rows.size());
    packed.resize(size + (sometimes() ? random() % 9 - 6 : 0));
    if (sometimes()) packed[random() % packed.size()] ^= 4;
    if (sometimes()) packed.replace(0, 2, "\x08\x1D");  // A window of 256 bytes.
    const std::size_t cut = random() % packed.size();
    const auto stray = [&] { return sometimes() ? pngChunk(random() % 2 == 0 ? "tEXta\0b"s : "ODDS") : ""; };
    std::string png = start + pngChunk("IDAT" + packed.substr(0, cut)) + stray();
    png += pngChunk("IDAT" + packed.substr(cut)) + stray() + pngChunk("IEND");

    const std::string damage = damageOf(png);
    BOOST_TEST(errorOf([&] { verifyImage("a", png); }) == damage);
    refused += damage.empty() ? 0 : 1;
  }
  BOOST_TEST((refused > 200 && refused < 800), refused);
}

BOOST_AUTO_TEST_CASE(oddities_that_a_phone_shows_whole_are_accepted) {
  const std::string jpeg = sampleImage("gradient.jpg");
  const std::string progressive = sampleImage("progressive.jpg");
  std::string wrongText = pngChunk("tEXta\0b"s);
  wrongText.back() ^= 1;
  for (const std::string& odd : {jpeg.substr(0, jpeg.size() - 2), progressive.substr(0, progressive.size() - 2),
                                 jpeg + "\xFF\xDA trailer", std::string(jpeg).insert(jpeg.find("\xFF\xC0"), "stray"),
                                 sampleImage("plain.png").insert(kAfterPngHeader, wrongText) + "trailer"}) {
    BOOST_TEST(damageOf(odd) == "");
  }
}

BOOST_AUTO_TEST_SUITE_END()
