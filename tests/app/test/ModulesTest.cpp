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
  BOOST_TEST(contains(sectionOf(outcome, "FAIL b.test.ts"), "b.test.ts:1:18"));
  const std::string lcov = project.read("coverage/lcov.info");
  BOOST_TEST(contains(lcov, "rules.ts\n"));
  BOOST_TEST(contains(lcov, "DA:6,0\nDA:7,1\n"));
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

BOOST_AUTO_TEST_SUITE_END()
