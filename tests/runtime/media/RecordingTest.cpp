#include <cmath>

#include "runtime/base/File.h"
#include "runtime/base/Text.h"
#include "runtime/media/Recording.h"
#include "tests/support/Checks.h"
#include "tests/support/Process.h"

using namespace jsb;
using namespace jsb::testing;
using namespace std::string_literals;

namespace {

/// Each is a tone of three seconds.
std::string sampleSound(const std::string& name) { return readFile(sourcePath("tests/fuzz/seeds/sound/" + name)); }

std::string less(const std::string& bytes, std::size_t lost) { return bytes.substr(0, bytes.size() - lost); }

/// Of 24 ms each.
std::string silentFrames(int count, const std::string& header = "\xFF\xFB\x94\xC0", std::size_t length = 384) {
  std::string frames;
  while (count-- > 0) frames += header + std::string(length - 4, '\0');
  return frames;
}

/// It states 8,000 bytes, which as plain samples last a second.
std::string wavAround(const std::string& data, char format = 1) {
  return "RIFF\x64\x1F\0\0WAVEfmt \x10\0\0\0"s + format + "\0\1\0\x40\x1F\0\0\x40\x1F\0\0\1\0\x08\0data\x40\x1F\0\0"s +
         data;
}

/// Its ending, and its length in whole tenths of a second.
std::string summaryOf(const std::string& bytes) {
  const std::optional<Recording> recording = inspectRecording(bytes);
  if (!recording) return "unplayable";
  if (recording->ending == Recording::Ending::Cut) return "cut";
  return concat(recording->ending == Recording::Ending::Whole ? "whole " : "abrupt ",
                std::lround(10 * recording->seconds.value_or(0)));
}

}  // namespace

BOOST_AUTO_TEST_SUITE(recordings)

BOOST_AUTO_TEST_CASE(an_mp3_plays_past_tags_and_stray_bytes) {
  const std::string tag = "ID3\3\0\0\0\0\1\0"s + std::string(128, '\xFF');
  const std::string half = silentFrames(50);
  for (const std::string& odd : {concat(tag, tag, half, half), concat(std::string(417, '\0'), half, half),
                                 concat(half, "stray", half), concat(half, half, "TAG", std::string(125, ' '))}) {
    BOOST_TEST(summaryOf(odd) == "whole 24");
  }
  BOOST_TEST(summaryOf(silentFrames(100, "\xFF\xFD\x84\xC0")) == "whole 24", "Layer II");
  BOOST_TEST(summaryOf(wavAround(silentFrames(21), 0x55)) == "whole 5");
  BOOST_TEST(summaryOf(tag + "\xFF\xF1 raw AAC frames") == "whole 0");
}

BOOST_AUTO_TEST_CASE(an_mp3_is_cut_only_if_it_lacks_much_of_what_it_states) {
  const std::string counted = sampleSound("counted.mp3");
  BOOST_TEST(summaryOf(counted) == "whole 32");
  BOOST_TEST(summaryOf(less(counted, 1)) == "abrupt 31");
  BOOST_TEST(summaryOf(less(counted, counted.size() / 4)) == "cut");
  BOOST_TEST(summaryOf(less(counted, 1000) + std::string(1000, '\0')) == "cut");
  BOOST_TEST(summaryOf(less(silentFrames(101), 100)) == "abrupt 24");
}

BOOST_AUTO_TEST_CASE(an_ogg_needs_whole_pages_but_no_flag_at_its_end) {
  for (const char* name : {"tone.ogg", "endless.ogg"}) {
    BOOST_TEST(summaryOf(sampleSound(name)) == "whole 30");
    BOOST_TEST(summaryOf(less(sampleSound(name), 900)) == "cut");
  }
}

BOOST_AUTO_TEST_CASE(a_wav_or_an_mp4_may_lack_a_little) {
  const std::string wav = wavAround(std::string(8000, '\x80'));
  const std::string type = "\0\0\0\x10"s + "ftypM4A \0\0\0\0"s;
  const std::string movie =
      "\0\0\0\x30moov\0\0\0\x28mvhd"s + std::string(12, '\0') + "\0\0\0\2\0\0\0\3"s + std::string(12, '\0');
  const std::string samples = "\0\0\1\0mdat"s + std::string(248, 'x');
  BOOST_TEST(summaryOf(wav) == "whole 10");
  BOOST_TEST(summaryOf(less(wav, 800)) == "abrupt 9");
  BOOST_TEST(summaryOf(less(wav, 801)) == "cut");
  BOOST_TEST(summaryOf(type + samples + movie) == "whole 15");
  BOOST_TEST(summaryOf(type + movie + less(samples, 8)) == "abrupt 15");
  BOOST_TEST(summaryOf(type + movie + less(samples, 80)) == "cut");
  BOOST_TEST(summaryOf(type + samples + less(movie, 1)) == "cut");
  BOOST_TEST(summaryOf(type + samples) == "unplayable");
}

BOOST_AUTO_TEST_CASE(a_file_with_nothing_to_play_is_unplayable) {
  for (const std::string& bytes : {""s, "<html>404 Not Found</html>"s, std::string(9000, '\0'), silentFrames(3),
                                   "ID3\3\0\0\0\1\0\0"s + silentFrames(9), wavAround("").substr(0, 36),
                                   sampleSound("tone.ogg").replace(29, 6, "broken")}) {
    BOOST_TEST(summaryOf(bytes) == "unplayable");
  }
}

BOOST_AUTO_TEST_SUITE_END()
