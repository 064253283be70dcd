// What a phone answers where a browser or a plain script package does otherwise.

#include <libdeflate.h>

#include "runtime/base/Handle.h"
#include "tests/device/Phone.h"

using namespace jsb;
using namespace jsb::testing;
using namespace std::string_literals;

namespace {

std::string littleEndian(std::uint32_t value) { return {reinterpret_cast<const char*>(&value), sizeof value}; }
std::string bigEndian(std::uint32_t value) { return littleEndian(__builtin_bswap32(value)); }

/// Mono, with 8,000 samples of a byte in each second.
std::string wavOf(double seconds) {
  const auto length = static_cast<std::uint32_t>(seconds * 8000);
  return "RIFF" + littleEndian(36 + length) + "WAVEfmt \x10\0\0\0\1\0\1\0"s + littleEndian(8000) + littleEndian(8000) +
         "\1\0\x08\0data"s + littleEndian(length) + std::string(length, '\x80');
}

/// Silent frames of 1,152 samples at 48 kHz, which is 24 ms each.
std::string mp3Of(int frames) {
  std::string file;
  while (frames-- > 0) file += "\xFF\xFB\x94\xC0" + std::string(380, '\0');
  return file;
}

std::string mp4Of(std::uint32_t milliseconds) {
  const auto box = [](const char* name, const std::string& content) {
    return bigEndian(content.size() + 8) + name + content;
  };
  const std::string header = std::string(12, '\0') + bigEndian(1000) + bigEndian(milliseconds) + std::string(80, '\0');
  return box("ftyp", "isom\0\0\0\0isom"s) + box("moov", box("mvhd", header));
}

std::string compressed(decltype(libdeflate_gzip_compress) compress, const std::string& bytes) {
  const Handle<libdeflate_compressor, libdeflate_free_compressor> compressor(libdeflate_alloc_compressor(1));
  std::string packed(bytes.size() + 256, '\0');
  packed.resize(compress(compressor.get(), bytes.data(), bytes.size(), packed.data(), packed.size()));
  return packed;
}

const Tree kSounds{{"a.wav", wavOf(0.5)}, {"b.wav", wavOf(2)}, {"c.mp3", mp3Of(125)}, {"d.m4a", mp4Of(1500)}};
const std::string kAudio = "const audio = jsb.AudioEngine;";

Outcome testOn(const std::string& version, const std::string& test, const Tree& files) {
  const Scratch scratch;
  scratch.writeFolder("game", buildOf(version, ";", files));
  scratch.write("a.test.js", "test('it', async () => { await game.boot();" + test + "});");
  return runJsb({"test", "--game", "game"}, {.folder = scratch.path()});
}

}  // namespace

BOOST_AUTO_TEST_SUITE(phone_device)

BOOST_AUTO_TEST_CASE(languages_have_the_codes_that_cocos_gives) {
  const std::string script =
      "show(__getCurrentLanguage(), window.__getCurrentLanguageCode && __getCurrentLanguageCode());";
  BOOST_TEST(shownOn("2.4.6", script) == R"("en" "en_US")");
  BOOST_TEST(shownOn("2.4.6", script, {"--platform", "ios", "--language", "zh-CN"}) == R"("zh" "zh-CN")");
  BOOST_TEST(shownOn("2.4.6", script, {"--language", "nl-NL"}) == R"("du" "nl_NL")");
  BOOST_TEST(shownOn("2.4.6", script, {"--language", "nb"}) == R"("no" "nb")");
  BOOST_TEST(shownOn("2.4.6", script, {"--language", "vi"}) == R"("en" "vi")");
  for (const char* version : {"2.0.6", "2.1.0"}) BOOST_TEST(shownOn(version, script) == R"("en" undefined)");
  BOOST_TEST(shownBy(script, {"--language", "vi-VN"}) == R"("en" "vi_VN")");
}

BOOST_AUTO_TEST_CASE(a_plist_may_be_a_list_and_opening_a_url_gives_nothing) {
  const std::string script =
      "show(jsb.PlistParser.getInstance().parse('<plist><array><true/></array></plist>'), jsb.openURL('a'));";
  BOOST_TEST(shownOn("2.4.6", script) == "[true] undefined");
  BOOST_TEST(shownBy(script) == "[true] undefined");
}

BOOST_AUTO_TEST_CASE(a_java_call_that_a_phone_refuses_is_logged_and_not_made) {
  for (const auto& [arguments, cause] : Tree{{"'(D)V', 1", "its signature (D)V is not made of"},
                                             {"'()D'", "its signature ()D is not made of"},
                                             {"'(II)V', 1", "does not take 1 arguments"},
                                             {"", "it has no signature"}}) {
    const std::string script = "show(jsb.reflection.callStaticMethod('A', 'b', " + arguments + "));";
    const Outcome outcome = runBuild(buildOf("2.4.6", script));
    BOOST_TEST(outcome.status == 1);
    BOOST_TEST(outcome.out == "undefined\n");
    BOOST_TEST(contains(outcome.err, cause));
  }
  BOOST_TEST(shownOn("2.4.6", "show(jsb.reflection.callStaticMethod('A', 'b', '(II)Z'));") == "false");
}

BOOST_AUTO_TEST_CASE(creator_3_throws_for_a_bad_signature_and_logs_a_wrong_count) {
  const auto call = [](const std::string& arguments) {
    return "try { jsb.reflection.callStaticMethod('A', 'b', " + arguments + "); } catch (e) { show(e.message); }";
  };
  BOOST_TEST(
      contains(shownOn("3.3.0", call("'(D)V', 1")), "a phone refuses the call of A.b, since its signature (D)V"));
  const Outcome miscounted = runBuild(buildOf("3.3.0", call("'(II)V', 1")));
  BOOST_TEST(miscounted.status == 1);
  BOOST_TEST(miscounted.out == "");
}

BOOST_AUTO_TEST_CASE(creator_2_has_only_the_members_of_its_version) {
  const std::string script = R"(show([jsb.fileUtils.setSearchResolutionsOrder, jsb.fileUtils.readTextFile,
    jsb.Device.getDevicePixelRatio, new jsb.Downloader().createDownloadTask].map(Boolean));)";
  BOOST_TEST(shownOn("2.3.0", script) == "[true,false,false,false]");
  BOOST_TEST(shownOn("2.4.6", script) == "[true,false,true,false]");
}

BOOST_AUTO_TEST_CASE(a_sound_has_its_profile) {
  BOOST_TEST(shownBy(kAudio + R"(
    const steps = Object.assign(new jsb.AudioProfile(), { name: 'steps' });
    const [plain, step] = [audio.play2d('a.wav'), audio.play2d('a.wav', false, 1, steps)];
    show(audio.getProfile(plain) === audio.getDefaultProfile(), audio.getProfile(step) === steps,
         audio.getProfile('steps') === steps, audio.getProfile('none'));)",
                     {}, kSounds) == "true true true null");
}

BOOST_AUTO_TEST_CASE(a_sound_lasts_as_long_as_its_file) {
  BOOST_TEST(shownBy(kAudio + R"(
    for (const name of ['c.mp3', 'b.wav', 'd.m4a', 'a.wav']) {
      audio.setFinishCallback(audio.play2d(name), () => show(name, Math.round(performance.now() / 100) / 10));
    })",
                     {}, kSounds) == "\"a.wav\" 0.5\n\"d.m4a\" 1.5\n\"b.wav\" 2\n\"c.mp3\" 3");
}

BOOST_AUTO_TEST_CASE(the_mixer_has_so_many_channels) {
  const std::string script = kAudio + R"(
    const played = Array.from({ length: 30 }, () => audio.play2d('a.wav')).filter((id) => id >= 0);
    show(played.length, audio.setMaxAudioInstance(20));)";
  BOOST_TEST(shownOn("2.2.0", script, {}, kSounds) == "13 false");
  BOOST_TEST(shownOn("2.1.4", script, {}, kSounds) == "24 true");
  BOOST_TEST(shownOn("2.4.6", script, {"--platform", "ios"}, kSounds) == "24 true");
  BOOST_TEST(shownBy(script, {}, kSounds) == "13 false");
}

BOOST_AUTO_TEST_CASE(uncaching_stops_sounds_without_their_callbacks) {
  BOOST_TEST(shownOn("2.4.6", kAudio + R"(
    for (const name of ['a.wav', 'b.wav']) audio.setFinishCallback(audio.play2d(name), () => show('finished'));
    audio.uncache('b.wav');
    show(audio.getPlayingAudioCount());
    audio.uncacheAll();
    show(audio.getPlayingAudioCount());)",
                     {}, kSounds) == "1 | 0");
}

BOOST_AUTO_TEST_CASE(an_audio_profile_limits_plays) {
  BOOST_TEST(shownBy(kAudio + R"(
    const few = Object.assign(new jsb.AudioProfile(), { name: 'few', maxInstances: 2 });
    const rare = Object.assign(new jsb.AudioProfile(), { name: 'rare', minDelay: 0.2 });
    const play = (profile) => audio.play2d('b.wav', false, 1, profile) >= 0;
    show([few, few, few, rare, rare].map(play));
    setTimeout(() => show(play(rare)), 300);)",
                     {}, kSounds) == "[true,true,false,true,false]\ntrue");
}

BOOST_AUTO_TEST_CASE(the_background_pauses_only_what_was_playing) {
  const Outcome outcome = testOn("2.4.6", kAudio + R"(
    const ids = [audio.play2d('b.wav'), audio.play2d('b.wav')];
    audio.pause(ids[1]);
    await game.pause();
    await game.step(200);
    expect(ids.map((id) => audio.getState(id))).toEqual([2, 2]);
    await game.resume();
    expect(ids.map((id) => audio.getState(id))).toEqual([1, 2]);)",
                                 kSounds);
  BOOST_TEST(outcome.status == 0, outcome.out);
}

BOOST_AUTO_TEST_CASE(a_video_ends_by_itself_or_at_the_word_of_a_test) {
  const Outcome outcome = testOn("2.4.6", R"(
    const video = new jsb.VideoPlayer();
    const heard = [];
    for (const name of ['loadedmetadata', 'play', 'pause', 'ended', 'stoped']) video.addEventListener(name, () => heard.push(name));
    video.setURL('intro.mp4');
    video.play();
    await game.step(60);
    video.pause();
    await game.step(200);
    expect([video.duration(), video.currentTime()]).toEqual([1.5, expect.closeTo(1, 1)]);
    video.resume();
    await game.step(35);
    expect(heard.splice(0)).toEqual(['loadedmetadata', 'play', 'pause', 'play', 'ended']);
    await expect(game.finishVideo()).rejects.toThrow('No video is playing.');

    video.setURL('https://cdn.test/live.m3u8');
    for (const end of [game.finishVideo, game.failVideo]) {
      video.play();
      await game.step(600);
      await end();
    }
    expect(heard).toEqual(['loadedmetadata', 'play', 'ended', 'play', 'stoped']);)",
                                 {{"intro.mp4", mp4Of(1500)}});
  BOOST_TEST(outcome.status == 0, outcome.out);
}

BOOST_AUTO_TEST_CASE(a_web_view_loads_as_its_request_fares_or_at_the_word_of_a_test) {
  const Outcome outcome = testOn("2.4.6", R"(
    network.reply('https://news.test/there', {});
    network.reply('https://news.test/slow', () => {});
    const view = jsb.WebView.create();
    const heard = [];
    view.setOnDidFinishLoading((_view, url) => heard.push(`loaded ${url.slice(18)}`));
    view.setOnDidFailLoading((_view, url) => heard.push(`failed ${url.slice(18)}`));
    for (const [page, end] of [['there'], ['gone'], ['slow', game.finishWebView], ['slow', game.failWebView]]) {
      view.loadURL(`https://news.test/${page}`);
      await game.step(5);
      await end?.();
    }
    expect(heard).toEqual(['loaded there', 'failed gone', 'loaded slow', 'failed slow']);)",
                                 {});
  BOOST_TEST(outcome.status == 0, outcome.out);
}

BOOST_AUTO_TEST_CASE(pixels_are_saved_as_png_or_jpeg) {
  BOOST_TEST(shownBy(R"(
    const at = (name) => jsb.fileUtils.getWritablePath() + name;
    const save = (name, bytes = 24) => jsb.saveImageData(new Uint8Array(bytes), 3, 2, at(name));
    show(save('a.png'), save('a.jpg'), save('a.gif'), save('short.png', 23), jsb.fileUtils.isFileExist(at('short.png')));
    for (const name of ['a.png', 'a.jpg']) jsb.loadImage(at(name), (info) => show(info.width, info.height));
    jsb.saveImageData(new Uint8Array(4), 1, 1, at('b.png'), show);)") == "true true false false false\n3 2\n3 2\ntrue");
}

BOOST_AUTO_TEST_CASE(wrapped_and_rarer_images_load) {
  const std::string pkm = "PKM 10\0\0\0\x08\0\x04\0\x05\0\x03"s + std::string(16, '\0');
  const auto tag = [](std::uint32_t name, std::uint32_t value) {
    return littleEndian(name | 3 << 16) + littleEndian(1) + littleEndian(value);
  };
  const Tree images{
      {"a.gz", compressed(libdeflate_gzip_compress, pkm)},
      {"a.ccz", "CCZ!\0\0\0\2\0\0\0\0"s + bigEndian(pkm.size()) + compressed(libdeflate_zlib_compress, pkm)},
      {"a.astc", "\x13\xAB\xA1\x5C\4\4\1\5\0\0\3\0\0\1\0\0"s + std::string(32, '\0')},
      {"a.tga", "\0\0\2\0\0\0\0\0\0\0\0\0\5\0\3\0\x18\0"s + std::string(45, '\0')},
      {"a.tiff", "II*\0\x08\0\0\0\2\0"s + tag(256, 5) + tag(257, 3)}};
  for (const auto& image : images) {
    BOOST_TEST(shownBy("jsb.loadImage('" + image.first + "', (i) => show(i.width, i.height));", {}, images) == "5 3",
               image.first);
  }
}

BOOST_AUTO_TEST_CASE(an_app_bundle_has_its_install_time_packs) {
  const Scratch scratch;
  const std::string bundle = scratch.writeZip(
      "game.aab",
      {{"base/manifest/AndroidManifest.xml", ""},
       {"base/assets/main.js", "console.log(['1', '2'].filter((name) => jsb.fileUtils.isFileExist(name)).join());"},
       {"levels/manifest/AndroidManifest.xml", "install-time"},
       {"levels/assets/1", "1"},
       {"later/manifest/AndroidManifest.xml", "on-demand"},
       {"later/assets/2", "2"}});
  BOOST_TEST(runJsb({"run", bundle}).out == "1\n");
}

BOOST_AUTO_TEST_SUITE_END()
