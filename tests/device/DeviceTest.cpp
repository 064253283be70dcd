// The headless device, as scripts see it.

#include <ctime>
#include <filesystem>

#include "runtime/base/File.h"
#include "tests/device/Support.h"

using namespace jsb;
using namespace jsb::testing;

namespace {

/// The plain ones are 30 by 20 pixels.
Tree sampleImages() { return readTree(sourcePath("tests/fuzz/seeds/image")); }

Tree sampleFonts() {
  const std::string folder = "/usr/share/fonts/truetype/dejavu/";
  return {{"my font.ttf", readFile(folder + "DejaVuSansMono.ttf")}, {"sans.ttf", readFile(folder + "DejaVuSans.ttf")}};
}

/// For the audio tests: `at(ms, action)` is a timer, and `clock()` is whole tenths of a second.
std::string shownWithAudio(const std::string& script) {
  return shownBy(
      "const audio = jsb.AudioEngine, at = (ms, action) => setTimeout(action, ms);"
      "const clock = () => Math.round(performance.now() / 100) / 10;" +
          script,
      {}, {{"a.mp3", ""}});
}

}  // namespace

BOOST_AUTO_TEST_SUITE(native_classes)

BOOST_AUTO_TEST_CASE(construction_ends_with_the_scripts_ctor) {
  BOOST_TEST(shownBy(R"(
    show('_ctor' in gfx.Texture2D.prototype);
    gfx.Texture.prototype._ctor = function (device, options) { this.init(device, options); };
    const texture = new gfx.Texture2D(null, { width: 3, height: 4 });
    show(texture.getWidth(), texture.getHeight(), texture instanceof gfx.GraphicsHandle, __isObjectValid(texture));
  )") == "false\n3 4 true true");
}

BOOST_AUTO_TEST_CASE(methods_can_be_copied_to_foreign_objects) {
  BOOST_TEST(shownBy(R"(
    const mask = { ...renderer.MaskAssembler.prototype, _ctor(value) { this.built = value; } };
    mask.ctor(7);
    show(mask.built, mask.setMaskInverted(true), 'setDirty' in mask, 'setDirty' in new renderer.MaskAssembler());
    const camera = { ...renderer.Camera.prototype };
    camera.setNode('node');
    show(camera.getNode(), new renderer.Camera().getNode());
  )") == "7 undefined false true\n\"node\" undefined");
}

BOOST_AUTO_TEST_CASE(names_can_be_replaced_and_deleted) {
  BOOST_TEST(shownBy(R"(
    'use strict';
    window.renderer = 1;
    delete window.gfx;
    delete jsb.Device;
    spine.SkeletonAnimation = 2;
    show(renderer, typeof gfx, jsb.Device, spine.SkeletonAnimation);
  )") == "1 \"undefined\" undefined 2");
}

BOOST_AUTO_TEST_CASE(a_script_may_declare_the_same_names) {
  BOOST_TEST(shownBy("var gfx = 1, sys; let spine = 2; function renderer() { return 3; } show(gfx, spine, renderer(), "
                     "typeof sys);") == "1 2 3 \"object\"");
}

BOOST_AUTO_TEST_CASE(names_that_select_a_harder_path_are_absent) {
  BOOST_TEST(shownBy(R"(
    show([__gl._flushCommands, jsb.LabelRenderer].filter(Boolean));
    show(['cc', 'loadRuntime', 'module', 'exports', 'define', 'process', 'global'].filter((name) => name in window));
  )") == "[]\n[]");
}

BOOST_AUTO_TEST_CASE(a_package_with_its_own_builtin_gets_the_oldest_names) {
  const Tree builtin{{"jsb-adapter/jsb-builtin.js", ""}};
  BOOST_TEST(shownBy("__jsc__.garbageCollect();"
                     "show(__ccgl === __gl, Object.keys(cc).filter((name) => cc[name] && cc[name] === jsb[name]))",
                     {}, builtin) == R"(true ["CanvasRenderingContext2D","Device","FileUtils","PlistParser"])");
}

BOOST_AUTO_TEST_CASE(webgl_links_every_program) {
  BOOST_TEST(shownBy(R"(
    const program = __gl.createProgram();
    show(program._id !== __gl.createShader()._id, __gl.getProgramParameter(program, 0x8b82));
    show(__gl.getProgramParameter(program, 0x8b86), __gl.getParameter(0x0d33));
  )") == "true true\n0 4096");
}

BOOST_AUTO_TEST_CASE(a_skeleton_with_no_data_has_no_animations_or_bones) {
  BOOST_TEST(shownBy(R"(
    const data = spine.initSkeletonData('id', '{"skeleton": {"width": 80, "height": 90}}', '', {}, 1);
    show(data.getWidth(), data.getHeight(), spine.retainSkeletonData('id') === data, spine.retainSkeletonData('other'));
    const skeleton = new spine.SkeletonAnimation();
    show(skeleton.setAnimation(0, 'walk', true), skeleton.getCurrent(0), skeleton.findBone('head'));
  )") == "80 90 true undefined\nnull null null");
}

BOOST_AUTO_TEST_CASE(the_middleware_has_buffer_ids) {
  BOOST_TEST(
      shownBy("const all = middleware.MiddlewareManager.getInstance(); show(all.getGLVBID(), all.getGLIBID());") ==
      "0 0");
}

BOOST_AUTO_TEST_CASE(a_particle_system_stops_then_finishes_once) {
  BOOST_TEST(shownBy(R"(
    const simulator = new middleware.ParticleSimulator();
    const note = (event, self) => show(event, Math.round(performance.now() / 100), self.active());
    simulator.setStopCallback(function () { note('stopped', this); });
    simulator.setFinishedCallback(function () { note('finished', this); this.reset(); this.stop(); });
    simulator.reset();
    Object.assign(simulator, { duration: 2, life: 1, lifeVar: 0.5 });
    note('started', simulator);
  )") == "\"started\" 0 true\n\"stopped\" 20 false\n\"finished\" 35 false");
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(images)

BOOST_AUTO_TEST_CASE(an_image_arrives_on_a_later_tick_and_an_empty_source_at_once) {
  BOOST_TEST(shownBy(R"(
    jsb.loadImage('plain.webp', ({ width, height, data, bpp }) => show(width, height, data.length, bpp));
    jsb.loadImage('data:image/pkm;base64,UEtNIDEwAAAABAAIAAMABQ==', ({ width, height }) => show(width, height));
    jsb.loadImage('', (...args) => show(args));
  )",
                     {}, sampleImages()) == "[]\n30 20 2400 32\n3 5");
}

BOOST_AUTO_TEST_CASE(a_game_may_hold_more_pixels_than_the_limit_on_buffers) {
  const std::string atlas =
      sampleImages().at("etc1.pkm").replace(8, 8, "\x10\4\x10\4\x10\1\x10\1") + std::string(4100 * 4100 / 2, '\0');
  BOOST_TEST(shownBy(R"(
    const held = [];
    for (let i = 0; i < 40; i++) jsb.loadImage('atlas.pkm', ({ data }) => held.push(data));
    setTimeout(() => show(held.filter((data) => data?.buffer.byteLength === 4097 * 4097 * 4).length), 100);
  )",
                     {}, {{"atlas.pkm", atlas}}) == "40");
}

BOOST_AUTO_TEST_CASE(a_failure_names_the_image) {
  BOOST_TEST(contains(shownBy("jsb.loadImage('data:image/svg+xml,<svg/>', show);"), "a data URL: not a PNG"));
  BOOST_TEST(shownBy("for (const name of ['none.png', 'main.js']) jsb.loadImage(name, (info) => show(info));") ==
             "{\"errorMsg\":\"none.png: the file cannot be read\"}\n"
             "{\"errorMsg\":\"main.js: not a PNG, JPEG, WebP, PKM or PVR image, nor ASTC, TIFF or TGA, or its header "
             "is damaged\"}");
}

BOOST_AUTO_TEST_CASE(a_url_loads_only_when_it_is_served) {
  const std::string script =
      "jsb.loadImage('http://127.0.0.1:9/plain.jpg', (info) => show(info.errorMsg ?? info.width));";
  BOOST_TEST(shownBy(script) == "\"http://127.0.0.1:9/plain.jpg could not be downloaded\"");
  BOOST_TEST(shownBy(script, {"--serve", "http://127.0.0.1:9/=" + sourcePath("tests/fuzz/seeds/image")}) == "30");
  BOOST_TEST(contains(shownBy(script, {"--serve", "http://127.0.0.1:9/=" + sourcePath("docs")}), "HTTP status 404"));
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(text)

const std::string kMeasure = R"(
  const context = new jsb.CanvasRenderingContext2D(1, 1);
  const measure = (font, text) => Math.round(Object.assign(context, { font }).measureText(text).width * 100) / 100;
)";

BOOST_AUTO_TEST_CASE(a_system_font_has_fixed_widths) {
  BOOST_TEST(shownBy(kMeasure + R"(
    show(measure('100px Arial', 'Wi ~'), measure('italic bold 50px Other', 'Wi ~'), measure('100px Arial', ''));
    show(measure('20px Arial', '水平😀'), measure('100px Arial', 'e\u0301\u200d'), measure('1'.repeat(1e6), 'a'));
  )") == "202.8 101.4 0\n60 55.6 5.56");
}

BOOST_AUTO_TEST_CASE(a_package_font_has_its_own_widths_and_kerning) {
  // DejaVu Sans Mono advances by 1233 of its 2048 units, and has no Chinese.
  BOOST_TEST(shownBy(kMeasure + R"js(
    const load = jsb.loadFont;
    show(load('"my font"', "url('my font.ttf')"), load('sans', 'sans.ttf'), load('x', 'main.js'));
    show(measure('2048px "my font"', 'Wi'), measure('bold 2048px none, "my font"', 'i水'));
    show(measure('100px sans', 'AV') < measure('100px sans', 'A') + measure('100px sans', 'V') - 1);
  )js",
                     {}, sampleFonts()) == "\"\\\"my font\\\"\" \"sans\" null\n2466 3281\ntrue");
}

BOOST_AUTO_TEST_CASE(letters_that_join_or_stack_are_measured_together) {
  BOOST_TEST(shownBy(kMeasure + R"(
    jsb.loadFont('sans', 'sans.ttf');
    for (const font of ['100px Arial', '100px sans']) {
      const width = (text) => measure(font, text);
      show(width('ببب') < 0.7 * 3 * width('ب'), width('ب\u200cب') === 2 * width('ب'), width('ที่') === width('ท'));
    }
    show(measure('2048px sans', 'ب'), measure('100px Arial', 'ب1🙂') - measure('100px Arial', 'ب') > 155);
  )",
                     {}, sampleFonts()) == "true true true\ntrue true true\n1928 true");
}

BOOST_AUTO_TEST_CASE(a_family_keeps_the_last_font_that_loaded) {
  BOOST_TEST(shownBy(kMeasure + R"(
    for (const file of ['sans.ttf', 'my font.ttf', 'main.js']) jsb.loadFont('f', file);
    show(measure('2048px f', 'i'));
  )",
                     {}, sampleFonts()) == "1233");
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(audio)

BOOST_AUTO_TEST_CASE(a_sound_keeps_its_state_and_finishes) {
  BOOST_TEST(shownWithAudio(R"(
    const id = audio.play2d('a.mp3', false, 0.5);
    show(id, audio.getState(id), audio.getVolume(id), audio.isLoop(id), audio.getDuration(id));
    show(audio.getPlayingAudioCount());
    audio.setFinishCallback(id, (...args) => show(clock(), args, audio.getState(id), audio.getPlayingAudioCount()));
  )") == "0 1 0.5 false 1\n1\n1 [0,\"a.mp3\"] -1 0");
}

BOOST_AUTO_TEST_CASE(pausing_seeking_and_looping_move_the_finish) {
  BOOST_TEST(shownWithAudio(R"(
    const play = (name, loop) => {
      const id = audio.play2d('a.mp3', loop);
      audio.setFinishCallback(id, () => show(name, clock()));
      return id;
    };
    const [paused, sought, looped, stopped] = [play('paused'), play('sought'), play('looped', true), play('stopped')];
    play('endless', true);
    audio.setCurrentTime(sought, 0.8);
    audio.stop(stopped);
    at(500, () => audio.pause(paused));
    at(2500, () => {
      show(audio.getState(paused), audio.getCurrentTime(paused).toFixed(1));
      audio.resume(paused);
    });
    at(3300, () => audio.setLoop(looped, false));
  )") == "\"sought\" 0.2\n2 \"0.5\"\n\"paused\" 3\n\"looped\" 4");
}

BOOST_AUTO_TEST_CASE(a_missing_clip_fails_as_on_a_phone) {
  BOOST_TEST(shownWithAudio(R"(
    audio.preload('a.mp3', show);
    audio.preload('none.mp3', show);
    show(audio.play2d('none.mp3'));
  )") == "-1\ntrue\nfalse");
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(phone)

BOOST_AUTO_TEST_CASE(the_options_choose_the_phone) {
  const std::string script = R"(
    show(__getOS(), __getPlatform(), innerWidth, innerHeight, __getCurrentLanguage(), __getCurrentLanguageCode());
    show(['JavascriptJavaBridge', 'JavaScriptObjCBridge'].filter((name) => window[name]), Boolean(jsb.reflection));)";
  BOOST_TEST(shownBy(script) == "\"Android\" 3 1280 720 \"en\" \"en_US\"\n[\"JavascriptJavaBridge\"] true");
  BOOST_TEST(shownBy(script, {"--platform", "ios", "--screen", "750x1334", "--language", "zh-CN"}) ==
             "\"iOS\" 4 750 1334 \"zh\" \"zh-CN\"\n[\"JavaScriptObjCBridge\"] true");
  BOOST_TEST(shownBy(script, {"--platform", "windows"}) == "\"Windows\" 0 1280 720 \"en\" \"en-US\"\n[] false");
}

BOOST_AUTO_TEST_CASE(a_phone_that_cannot_be_is_refused) {
  const std::vector<Arguments> mistakes{
      {"--platform", "beos"},    {"--screen", "1280"}, {"--screen", "0x720"}, {"--screen", "9x99999999999"},
      {"--language", "English"}, {"--stub", "a,b"},    {"--stub", "a."}};
  for (const Arguments& option : mistakes) {
    const Outcome outcome = runScript("", option);
    BOOST_TEST(outcome.status == 2);
    BOOST_TEST(contains(outcome.err, concat(option[0], ": \"", option[1], "\" is not ")));
  }
}

BOOST_AUTO_TEST_CASE(a_java_method_gives_the_zero_of_its_type) {
  BOOST_TEST(shownBy(R"js(
    const call = (type) => jsb.reflection.callStaticMethod('A', 'f', `(I)${type}`, 1);
    show(call('V'), call('Z'), call('I'), call('Ljava/lang/String;'));
  )js") == "undefined false 0 \"\"");
  const Outcome twice = runScript("for (const i of [1, 2]) jsb.reflection.callStaticMethod('A', 'f', '(I)Z', i);");
  BOOST_TEST(twice.err ==
             "warning: jsb.reflection: A.f gave false, since no Java runs here; a --prelude can answer it\n");
}

BOOST_AUTO_TEST_CASE(a_stub_answers_to_anything) {
  BOOST_TEST(shownBy(R"(
    class Listener extends sdk.Listener {}
    sdk.ads.init({ id: 1 }).setListener(new Listener());
    for (const product of sdk.products()) show(product);
    sdk.ready = true;
    show(sdk.ready, `${new sdk.Client().version}`, +sdk.count(), sdk.a === sdk.a, jsb.pay.start.call(null));
    Promise.resolve(sdk.login()).then(() => show('awaited'));
  )",
                     {"--stub", "sdk", "--stub", "jsb.pay"}) ==
             "true \"[stub sdk.Client().version]\" 0 true \"[stub jsb.pay.start()]\"\n\"awaited\"");
}

BOOST_AUTO_TEST_CASE(the_plist_parser_reads_text) {
  BOOST_TEST(shownBy(R"(
    const text = '<plist><dict><key>a</key><array><real>1.5</real></array></dict></plist>';
    show(jsb.PlistParser.getInstance().parse(text));
  )") == R"({"a":[1.5]})");
}

BOOST_AUTO_TEST_CASE(date_follows_the_virtual_clock) {
  BOOST_TEST(shownBy(R"(
    class Stamp extends Date {}
    show(new Date(), new Date(0), new Stamp() instanceof Stamp, new Date().constructor === Date, typeof Date());
    const start = Date.now();
    setTimeout(() => show(Math.round((new Date() - start) / 1000)), 3600000);
  )") == "\"2025-01-01T12:00:00.000Z\" \"1970-01-01T00:00:00.000Z\" true true \"string\"\n3600");
}

BOOST_AUTO_TEST_CASE(a_date_format_takes_the_virtual_time_when_given_none) {
  BOOST_TEST(shownBy(R"(
    const dates = new Intl.DateTimeFormat('en-US', { timeZone: 'UTC' });
    show(dates.format(), dates.format(0), dates.format === dates.format);
    setTimeout(() => show([undefined].map(dates.format), dates.formatToParts()[2]), 24 * 3600e3);
  )") == "\"1/1/2025\" \"1/1/1970\" true\n[\"1/2/2025\"] {\"type\":\"day\",\"value\":\"2\"}");
}

BOOST_AUTO_TEST_CASE(a_loop_that_waits_on_the_date_ends) {
  BOOST_TEST(shownBy("for (const end = Date.now() + 50; Date.now() < end; ); show(performance.now() >= 50);") ==
             "true");
}

BOOST_AUTO_TEST_CASE(in_real_time_the_date_is_todays) {
  BOOST_TEST(shownBy(concat("show(Math.abs(Date.now() / 1000 - ", std::time(nullptr), ") < 600)"), {"--real-time"}) ==
             "true");
}

BOOST_AUTO_TEST_CASE(the_seed_decides_the_random_numbers) {
  const std::string draw = "show(Math.random(), Math.random())";
  BOOST_TEST(shownBy(draw, {"--seed", "7"}) == shownBy(draw, {"--seed", "7"}));
  BOOST_TEST(shownBy(draw, {"--seed", "7"}) != shownBy(draw, {"--seed", "8"}));
  BOOST_TEST(shownBy(R"(
    const tenths = new Array(10).fill(0);
    for (let i = 0; i < 100000; i++) tenths[Math.floor(Math.random() * 10)]++;
    show(tenths.length, tenths.every((count) => Math.abs(count - 10000) < 500));
  )") == "10 true");
}

BOOST_AUTO_TEST_CASE(images_fonts_and_sounds_obey_the_permissions) {
  const Scratch outside;
  const Scratch saves;
  outside.write("a.png", sampleImages().at("plain.png"));
  outside.write("a.ttf", sampleFonts().at("sans.ttf"));
  std::filesystem::create_directory_symlink(outside.path(), saves / "link");
  const std::string script = concat("const outside = '", outside.path(), "';", R"(
    const saves = jsb.fileUtils.getWritablePath();
    const climb = '../'.repeat(20) + outside;
    for (const folder of [outside, saves + 'link/', saves + climb, outside + 'a.png\0']) {
      const font = jsb.loadFont('a', folder + 'a.ttf'), sound = jsb.AudioEngine.play2d(folder + 'a.png');
      jsb.loadImage('file://' + folder + 'a.png', ({ width }) => show(width, font, sound >= 0));
    })");
  const std::string refused = "undefined null false";
  const std::string allowed = "30 \"a\" true\n";
  BOOST_TEST(shownBy(script, {"--writable", saves.path()}) ==
             concat(refused, '\n', refused, '\n', refused, '\n', refused));
  BOOST_TEST(shownBy(script, {"--writable", saves.path(), "--allow-read", outside.path()}) ==
             allowed + allowed + allowed + refused);
}

BOOST_AUTO_TEST_SUITE_END()
