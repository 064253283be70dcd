'use strict';
// Values as the text that Jest stores for them.

const { isAsymmetric, kindOf } = require('../expect/equality.js');
const { MatcherError } = require('../expect/result.js');
const { NODES, format, shownAs } = require('../format.js');

/** @typedef {import('third-party/pretty-format.js').Plugin} Plugin */

const MOST_VALUES = 1_000_000;
const MOST_DEPTH = 500;

/** @type {(matcher: {name: string, sample: any[]}, print: (value: unknown) => string) => string} */
function printMatcher({ name, sample }, print) {
  if (name === 'any') return `Any<${sample[0].name}>`;
  if (name === 'anything') return 'Anything';
  const not = name.startsWith('not.') ? 'Not' : '';
  if (name.endsWith('closeTo'))
    return `Number${not}CloseTo ${sample[0]} (${sample[1] ?? 2} digit${sample[1] === 1 ? '' : 's'})`;
  const [, type, test] = /(array|object|string)(Containing|Matching|Of)$/.exec(name) ?? [];
  if (!type) return `${name}<${sample.map(String).join(', ')}>`;
  return `${type[0].toUpperCase()}${type.slice(1)}${not}${test} ${print(test === 'Matching' ? new RegExp(sample[0]) : sample[0])}`;
}

/** @type {(mock: any, print: (value: unknown) => string) => string} */
function printMock(mock, print) {
  const { calls, results } = mock.mock;
  const name = mock.getMockName() === 'jest.fn()' ? '' : ` ${mock.getMockName()}`;
  return `[MockFunction${name}]${calls.length > 0 ? ` ${print({ calls, results })}` : ''}`;
}

/** @type {(test: Plugin['test'], printWith: (value: any, print: (part: unknown) => string) => string) => Plugin} */
const plugin = (test, printWith) => ({
  test,
  serialize: (value, config, margin, depth, parents, print) =>
    parents.includes(value)
      ? '[Circular]'
      : printWith(value, (part) => print(part, config, margin, depth, [...parents, value])),
});

/** `expect.addSnapshotSerializer` puts its own first. @type {Plugin[]} */
const plugins = [
  NODES,
  plugin((value) => isAsymmetric(value) && value.sample, printMatcher),
  plugin((value) => typeof value === 'function' && value._isMockFunction, printMock),
  shownAs((value) => /^(Big\w+Array|SharedArrayBuffer)$/.test(kindOf(value)), Array.from),
];

/** @param {unknown} value */
function serialize(value) {
  let [valuesLeft, hasLooked] = [2 * MOST_VALUES, false];
  /** Looks at each key and each value once, and then has it printed as usual. @type {Plugin} */
  const limit = {
    test: () => (hasLooked = !hasLooked),
    serialize(each, config, margin, depth, parents, print) {
      if (depth > MOST_DEPTH) valuesLeft = 0;
      if (--valuesLeft < 0) throw new RangeError();
      return print(each, config, margin, depth, parents);
    },
  };
  const options = { escapeRegex: true, escapeString: false, printBasicPrototype: false, printFunctionName: false };
  try {
    return format(value, { ...options, plugins: [limit, ...plugins] }).replace(/\r\n?/g, '\n');
  } catch (error) {
    if (valuesLeft >= 0) throw error;
    throw new MatcherError(`A snapshot holds at most ${MOST_VALUES} values, nested at most ${MOST_DEPTH} deep.`);
  }
}

module.exports = { plugins, serialize };
