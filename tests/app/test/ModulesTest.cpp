#include "runtime/base/Text.h"
#include "tests/app/test/Project.h"

using namespace jsb::testing;

BOOST_AUTO_TEST_SUITE(modules)

BOOST_AUTO_TEST_CASE(typescript_imports_helpers_json_aliases_and_packages) {
  const Project project({
      {"tsconfig.json", "\xEF\xBB\xBF{\r\n// Creator's\r\n\"extends\": [\"./temp/absent.json\", \"./base\"],\r\n}"},
      {"base.json", R"({"compilerOptions": {"paths": {"@game/*": ["./assets/scripts/*"]}}})"},
      {"assets/scripts/分数.ts",
       "\xEF\xBB\xBF"
       "export enum Rank { Low, High }\r\nexport default (n: number): Rank => +(n > 9);"},
      {"helpers/index.mts", "export * from './coins.js';"},
      {"helpers/coins.ts", "export const coins: number = 3;"},
      {"levels.json", "\xEF\xBB\xBF[1, 2]"},
      {"node_modules/old/package.json", R"({"main": "lib"})"},
      {"node_modules/old/lib/index.js", "module.exports = () => require('@new/one/parts/a').a;"},
      {"node_modules/@new/one/package.json",
       R"({"exports": {"./parts/*": {"node": "./no.js", "import": "./esm/*.js"}}})"},
      {"node_modules/@new/one/esm/a.js", "export const a = 'A';"},
      {"tests/a.test.ts", R"(
        import { expect, test } from '@jest/globals';
        import rankOf, { Rank } from '@game/分数';
        import { coins } from '../helpers';
        import levels from '../levels.json';
        import old from 'old';
        test('all', async () => {
          expect([rankOf(10), coins, levels, old()]).toEqual([Rank.High, 3, [1, 2], 'A']);
          expect((await import('../helpers/coins')).coins).toBe(3);
        });)"},
      {"tests/b.test.js", "test('plain', () => expect(require('../helpers/coins').coins).toBe(3));"},
  });
  const Outcome outcome = project.test();
  BOOST_TEST(exited(outcome, 0));
  BOOST_TEST(contains(outcome.out, "Tests: 2 passed, 2 total"));
}

BOOST_AUTO_TEST_CASE(code_that_is_not_utf8_is_refused_unless_only_its_comments_show_it) {
  const std::string word = "\xBF\xAA\xCA\xBC";  // In GBK.
  const Project project({
      {"comment.test.js", "// " + word + "\ntest('a', () => expect([/* " + word + " */ 010]).toEqual([8]));"},
      {"marked.test.js", "test('a', () => expect('\uFFFD').toBe('\\ufffd'));"},
      {"text.test.js", "test('a', () => expect('开始').not.toBe('x'));\ntest('" + word + "', () => {});"},
      {"helper.ts", "export const pattern = /" + word + "/;"},
      {"import.test.ts", "import './helper';\n" + kPassingTest},
      {"prelude.js", "window.title = '" + word + "';"},
  });
  const Outcome outcome = project.test();
  BOOST_TEST(contains(outcome.out, "Files: 2 passed, 2 failed"));
  BOOST_TEST(contains(sectionOf(outcome, "FAIL text.test.js"), "text.test.js: it has text that is not UTF-8"));
  BOOST_TEST(contains(sectionOf(outcome, "FAIL import.test.ts"), "helper.ts: it has text that is not UTF-8"));
  BOOST_TEST(contains(project.test({"marked", "--prelude", "prelude.js"}).out, "prelude.js is not UTF-8"));
}

BOOST_AUTO_TEST_CASE(failures_and_coverage_point_at_the_typescript_line) {
  const Project project({
      {"rules.ts",
       "interface Hit {\n  power: number;\n}\nexport function damage(hit?: Hit) {\n  if (hit)\n    return 1;\n"
       "  throw new Error('no hit');\n}\n"},
      {"a.test.ts", "import { damage } from './rules';\ntype Unused = 1;\ntest('a', () => {\n  damage();\n});\n"},
      {"b.test.ts", "const a: number = ;"},
  });
  const Outcome outcome = project.test({"--coverage"});
  BOOST_TEST(exited(outcome, 1));
  BOOST_TEST(contains(outcome.out, "> 7 |   throw new Error('no hit');"));
  BOOST_TEST(contains(outcome.out, "a.test.ts:4:3"));
  BOOST_TEST(contains(sectionOf(outcome, "FAIL b.test.ts"), "b.test.ts:1:19"));
  const std::string lcov = project.read("coverage/lcov.info");
  BOOST_TEST(contains(lcov, "rules.ts\n"));
  BOOST_TEST(contains(lcov, "DA:6,0\nDA:7,1\n"));
}

BOOST_AUTO_TEST_CASE(a_module_that_throws_as_it_loads_shows_no_place_that_its_source_lacks) {
  const Project project({{"a.test.ts", "import './early';"}, {"early.ts", "throw new Error('x'); export {};"}});
  const Outcome outcome = project.test();
  BOOST_TEST(contains(outcome.out, "\n\n    at early.ts:1:7\n\n"));
}

BOOST_AUTO_TEST_CASE(a_name_that_hides_an_import_is_left_alone_and_columns_stay_right) {
  const Project project({{"a.ts", "export const a = (...all) => all.length;"}, {"a.test.ts", R"(import { a } from './a';
test('hidden', () => {
  const own = [function a() { return typeof a; }, ({ a = 'default' }) => a, () => { try { throw 'caught'; } catch (a) { return a; } }];
  a: for (const a of own) { own.push(a({})); if (own.length > 5) break a; }
  expect([own.slice(3), { a: a`text` }.a]).toEqual([['function', 'default', 'caught'], 1]);
});
test('place', () => expect(a(a(), a)).toBe(a()));)"}});
  const Outcome outcome = project.test();
  BOOST_TEST(contains(outcome.out, "✓ hidden"));
  BOOST_TEST(contains(outcome.out, "a.test.ts:7:39"));
}

BOOST_AUTO_TEST_CASE(coverage_counts_the_methods_of_a_class_with_no_instance) {
  const Project project({{"hero.js", "export class Hero {\n  name = '';\n  jump() {}\n  age = 0;\n}\n"},
                         {"a.test.js", "import './hero';" + kPassingTest}});
  project.test({"--coverage"});
  BOOST_TEST(contains(project.read("coverage/lcov.info"), "FNDA:0,jump"));
}

BOOST_AUTO_TEST_CASE(an_edited_module_is_not_taken_from_the_cache) {
  Project project(
      {{"n.ts", "export default 1;"}, {"a.test.ts", "import n from './n'; test('a', () => expect(n).toBe(1));"}});
  BOOST_TEST(exited(project.test({"--cache-dir", "cache"}), 0));
  project.write("n.ts", "export default 2;");
  BOOST_TEST(exited(project.test({"--cache-dir", "cache"}), 1));
}

BOOST_AUTO_TEST_CASE(mocks_are_in_place_before_the_imports) {
  const Project project({
      {"sdk.ts", "export const pay = () => 'real'; export class Ads { show() { return 'real'; } }"},
      {"clock.ts", "export const now = () => 'real';"},
      {"__mocks__/clock.ts", "export const now = () => 'twin';"},
      {"shop.ts", "import { sys } from 'cc'; import { pay } from './sdk'; export const buy = () => [pay(), sys];"},
      {"a.test.ts", R"(
        import { jest } from '@jest/globals';
        import { buy } from './shop';
        import { Ads, pay } from './sdk';
        import { now } from './clock';
        jest.mock('./sdk');
        jest.mock('./clock');
        jest.mock('cc', () => ({ sys: jest.isMockFunction(jest.fn()) }));
        test('a', () => {
          jest.mocked(pay).mockReturnValue('fake');
          expect([buy(), now(), new Ads().show()]).toEqual([['fake', true], 'twin', undefined]);
          expect(jest.requireActual('./sdk').pay()).toBe('real');
        });)"},
      {"b.test.ts", R"(
        import * as sdk from './sdk';
        import { buy } from './shop';
        test('b', () => {
          const spy = jest.spyOn(sdk, 'pay').mockReturnValue('spied');
          expect(() => buy()).toThrow("'cc' has no sys until a Creator 3 game runs");
          expect(spy).toHaveBeenCalled();
        });)"},
  });
  BOOST_TEST(exited(project.test(), 0));
}

BOOST_AUTO_TEST_CASE(tests_read_the_environment_and_the_game_does_not) {
  const Project project({
      {"game/main.js", "window.seen = typeof process;"},
      {"game/script.js", "window.ran = true; 7"},
      {"a.test.js", R"(test('a', async () => {
        await game.boot();
        expect([process.env.STAGE, seen, require('script.js'), ran]).toEqual(['beta', 'undefined', 7, true]);
      });)"},
  });
  BOOST_TEST(exited(runJsb({"test", "a.test.js", "--game", "game"}, {{"STAGE=beta"}, project.path()}), 0));
}

BOOST_AUTO_TEST_CASE(a_mock_is_hoisted_in_any_module_and_block_whatever_jest_is_called) {
  const std::string check = "test('a', () => expect(read()).toBe('mock'));";
  const std::string factory = "mock('./dep', () => ({ read: () => 'mock' }));\n";
  const Project project({
      {"dep.ts", "export const read = () => 'real';"},
      {"globals.ts", "export const one = 1;"},
      {"helper.ts", "import { read as own } from './dep'; jest." + factory + "export const read = () => own();"},
      {"helper.test.ts", "import { read } from './helper';" + check},
      {"renamed.test.ts",
       "import './globals'; import { read } from './dep'; import { jest as j } from '@jest/globals'; j." + factory +
           check},
      {"namespace.test.ts",
       "import { read } from './dep'; import * as all from '@jest/globals'; all.jest." + factory + check},
      {"chain.test.js", "const { read } = require('./dep'); jest.unmock('./globals')." + factory + check},
      {"block.test.js",
       "test('a', () => { const { read } = require('./dep'); jest." + factory + "expect(read()).toBe('mock'); });"},
      {"constant.test.ts",
       "import { read } from './dep'; const TEXT = ['mock'];"
       "jest.mock('./dep', () => { const [text] = TEXT; return { read: () => text }; });" +
           check},
      {"text.test.ts", "import { read } from './dep'; const code = `\njest." + factory + "`; // jest." + factory +
                           "test('a', () => expect(read()).toBe('real'));"},
  });
  const Outcome outcome = project.test();
  BOOST_TEST(exited(outcome, 0));
  BOOST_TEST(contains(outcome.out, "Tests: 7 passed"));
}

BOOST_AUTO_TEST_CASE(modules_follow_the_rules_of_the_language) {
  const Project project({
      {"counter.mjs", "#!/usr/bin/env node\nexport let n = 0; export function add() { n++; return this; }"},
      {"even.ts", "import { odd } from './odd'; export function even(n: number): boolean { return !n || odd(n - 1); }"},
      {"odd.ts",
       "import { even } from './even'; export const odd = (n: number) => n > 0 && even(n - 1); export const first = "
       "even(0);"},
      {"all.ts",
       "export * from './counter.mjs'; export * as odds from './odd'; export { default as old } from './old.cjs';"
       "const [a, { b = 2, ...c }] = [1, { d: 4 }] as any; export { a as 'a b', b, c }; export default () => 1;"},
      {"old.cjs",
       "module.exports = { isSloppy: (function () { return !!this; })(), load: () => import('./slow.ts') };"},
      {"slow.ts",
       "import { name } from './circle'; export const slow = await new Promise((done) => setTimeout(done, 50, name));"},
      {"circle.ts", "await 0; await import('./counter.mjs'); export const name = 'slow';"},
      {"a.test.ts", R"(
        import { even } from './even';
        import one, { add, n, odds, old, 'a b' as a, b, c } from './all';
        import { slow } from './slow';
        const late = await Promise.resolve(slow);
        class Single { static it = new Single(); }
        const same = <const T,>(value: T) => value;
        test('all', async () => {
          expect([add(), n, ((n) => n)(7), { n }]).toEqual([undefined, 1, 7, { n: 1 }]);
          expect([even(4), odds.first, a, b, c, one()]).toEqual([true, true, 1, 2, { d: 4 }, 1]);
          expect([late, (await old.load()).slow, old.isSloppy]).toEqual(['slow', 'slow', true]);
          expect([Single.name, one.name, same(import.meta.filename)]).toEqual(['Single', 'default', __filename]);
          expect((await import('./levels.json', { with: { type: 'json' } })).default).toEqual([1]);
          { using spy = jest.spyOn(Math, 'abs'); }
          expect(jest.isMockFunction(Math.abs)).toBe(false);
        });)"},
      {"levels.json", "[1]"},
      {"b.test.js",
       "const two = await Promise.resolve(2); test('b', () => { expect(() => require('./slow')).toThrow('top-level "
       "await'); });"},
  });
  BOOST_TEST(exited(project.test(), 0));
}

BOOST_AUTO_TEST_CASE(typescript_and_es_modules_are_strict) {
  const std::string test = "test('a', () => { undeclared = 1; });";
  const Project project({{"a.test.ts", test},
                         {"b.test.mjs", test},
                         {"c.test.js", "export {};" + test},
                         {"esm/d.test.js", test},
                         {"esm/package.json", R"({"type": "module"})"},
                         {"esm/sloppy.test.cjs", test},
                         {"sloppy.test.js", test}});
  const Outcome outcome = project.test();
  BOOST_TEST(contains(outcome.out, "Tests: 2 passed, 4 failed"));
  BOOST_TEST(contains(outcome.out, "PASS sloppy.test.js"));
  BOOST_TEST(contains(outcome.out, "PASS esm/sloppy.test.cjs"));
}

BOOST_AUTO_TEST_CASE(a_package_may_map_its_files_for_browsers) {
  const Project project({
      {"node_modules/client/package.json",
       R"({"main": "node.js", "imports": {"#own": "./own.js"}, "browser": {"./node.js": "./web.js", "./io/disk": "./io/web.js", "fs": false, "ws": "other"}})"},
      {"node_modules/client/node.js", "require('net');"},
      {"node_modules/client/web.js",
       "module.exports = [require('./io/disk.js'), require('fs'), require('ws'), require('#own')];"},
      {"node_modules/client/io/disk.js", "require('net');"},
      {"node_modules/client/io/web.js", "module.exports = 'web';"},
      {"node_modules/client/own.js", "module.exports = 'own';"},
      {"node_modules/other/index.js", "module.exports = 'other';"},
      {"a.test.js", "test('a', () => expect(require('client')).toEqual(['web', {}, 'other', 'own']));"},
  });
  BOOST_TEST(exited(project.test(), 0));
}

BOOST_AUTO_TEST_CASE(classes_are_compiled_as_their_project_compiles_them) {
  const auto keysUnder = [](const std::string& tsconfig, const Arguments& options = {}) {
    Project project(
        {{"a.test.ts", "class A { bare: number; } test('a', () => console.log(`keys:${Object.keys(new A())}.`));"}});
    if (!tsconfig.empty()) project.write("tsconfig.json", tsconfig);
    return project.test(options).out;
  };
  const std::string modern = R"({"compilerOptions": {"target": "ES2022"}})";
  BOOST_TEST(contains(keysUnder(""), "keys:."));
  BOOST_TEST(contains(keysUnder(modern), "keys:bare."));
  BOOST_TEST(contains(keysUnder(modern, {"--game", sourcePath("tests/device/game")}), "keys:."));
  BOOST_TEST(contains(keysUnder("", {"--game", sourcePath("tests/creator3/game")}), "keys:bare."));
  BOOST_TEST(contains(keysUnder(R"({"extends": "./temp/tsconfig.cocos.json"})"), "keys:bare."));
  BOOST_TEST(
      exited(Project({{"tsconfig.json", modern},
                      {"a.test.ts",
                       "const twice = (own, context) => () => context.kind + own();"
                       "class A { @twice a() { return 1; } } test('a', () => expect(new A().a()).toBe('method1'));"}})
                 .test(),
             0));
}

BOOST_AUTO_TEST_CASE(a_creator_3_script_is_imported_before_its_engine_runs) {
  const Project project({
      {"assets/Base.ts", "import { Component } from 'cc'; export class Base extends Component {}"},
      {"assets/Title.ts", R"(
        import { _decorator } from 'cc';
        import { ANDROID, EDITOR } from 'cc/env';
        import { Base } from './Base';
        const { ccclass } = _decorator;
        @ccclass('cc.Label')
        export class Title extends Base { static flags = [ANDROID, EDITOR]; })"},
      {"tests/a.test.ts", R"(
        import { Component, Label } from 'cc';
        import { Title } from 'db://assets/Title';
        test('a', async () => {
          expect(() => Title).toThrow('await game.boot() first');
          await game.boot({ platform: 'android' });
          expect([new Title() instanceof Component, Title.flags]).toEqual([true, [true, false]]);
          expect(game.getByText('Tiny Quest').node().getComponent(Title)).toBeInstanceOf(Label);
        });)"},
      {"tests/c.test.ts",
       "import { EDITOR, NATIVE } from 'cc/env'; jest.mock('cc/env', () => ({ ...jest.requireActual('cc/env'), EDITOR: "
       "true }));"
       "test('c', () => expect([EDITOR, NATIVE]).toEqual([true, true]));"},
      {"tests/b.test.ts", "import '../assets/Title'; test('b', () => {});"},
  });
  const Outcome outcome = project.test({"--game", sourcePath("tests/creator3/game"), "--timeout", "60"});
  BOOST_TEST(contains(outcome.out, "PASS tests/a.test.ts"));
  BOOST_TEST(contains(outcome.out, "PASS tests/c.test.ts"));
  BOOST_TEST(contains(sectionOf(outcome, "FAIL tests/b.test.ts"), "until a Creator 3 game runs"));
}

BOOST_AUTO_TEST_CASE(compiling_is_outside_the_time_limit_and_out_of_a_tests_reach) {
  Project project({{"a.test.js", R"(test('a', () => {
      jest.spyOn(JSON, 'parse').mockReturnValue({});
      expect(require('./long.ts').last).toBe(true);
    }, 200);)"}});
  std::string types;
  for (int index = 0; index < 150'000; ++index)
    types += jsb::concat("interface I", index, " { a: Array<() => void> }\n");
  project.write("long.ts", types + "export const last = true;");
  BOOST_TEST(exited(project.test(), 0));
}

BOOST_AUTO_TEST_SUITE_END()
