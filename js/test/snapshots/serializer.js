'use strict';
// Values as the text that Jest stores for them.

const { isAsymmetric, kindOf, ownKeys } = require('../expect/equality.js');
const { MatcherError } = require('../expect/result.js');
const { formatNode } = require('../format.js');

const MOST_VALUES = 1_000_000;
const MOST_DEPTH = 500;

/** @type {(value: any) => string | undefined} */
function printLeaf(value) {
  if (typeof value === 'string') return `"${value}"`;
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'function') return value._isMockFunction ? undefined : '[Function]';
  if (Object(value) !== value) return Object.is(value, -0) ? '-0' : String(value);
  const kind = kindOf(value);
  if (kind === 'Date') return Number.isNaN(value.getTime()) ? 'Date { NaN }' : value.toISOString();
  if (kind === 'Error' || value instanceof Error) return `[${Error.prototype.toString.call(value)}]`;
  if (kind === 'RegExp') return String(value).replace(/[\\^$*+?.()|[\]{}]/g, '\\$&');
  return formatNode(value);
}

class Serializer {
  /** @type {unknown[]} */
  parents = [];
  valuesLeft = MOST_VALUES;

  /** @type {(value: any, margin: string, mayConvert?: boolean) => string} */
  print(value, margin, mayConvert = true) {
    if (--this.valuesLeft < 0 || this.parents.length > MOST_DEPTH)
      throw new MatcherError(`A snapshot holds at most ${MOST_VALUES} values, nested at most ${MOST_DEPTH} deep.`);
    const leaf = printLeaf(value);
    if (leaf !== undefined) return leaf;
    if (this.parents.includes(value)) return '[Circular]';
    this.parents.push(value);
    const text =
      mayConvert && typeof value.toJSON === 'function'
        ? this.print(value.toJSON(), margin, false)
        : this.printObject(value, margin);
    this.parents.pop();
    return text;
  }

  /** @type {(value: any, margin: string) => string} */
  printObject(value, margin) {
    if (isAsymmetric(value) && value.sample) return this.printMatcher(value, margin);
    if (value._isMockFunction) {
      const { calls, results } = value.mock;
      const name = value.getMockName() === 'jest.fn()' ? '' : ` ${value.getMockName()}`;
      return `[MockFunction${name}]${calls.length > 0 ? ` ${this.print({ calls, results }, margin)}` : ''}`;
    }
    const inner = `${margin}  `;
    const print = (/** @type {unknown} */ item) => this.print(item, inner);
    /** @type {(name: string, brackets: string, items: string[]) => string} */
    const list = (name, [open, close], items) =>
      (name === 'Object' || name === 'Array' ? '' : `${name} `) +
      open +
      (items.length > 0 ? `\n${items.map((item) => `${inner}${item},\n`).join('')}${margin}` : '') +
      close;
    const kind = kindOf(value);
    const className = (typeof value.constructor === 'function' && value.constructor.name) || 'Object';
    if (kind === 'Map')
      return list(
        kind,
        '{}',
        Array.from(value, ([key, item]) => `${print(key)} => ${print(item)}`),
      );
    if (kind === 'Set') return list(kind, '{}', Array.from(value, print));
    if (/Array|Arguments|DataView/.test(kind))
      return list(
        kind === 'Arguments' ? kind : className,
        '[]',
        Array.from(value, (item, at) => (at in value ? print(item) : '')),
      );
    const keys = [...Object.keys(value).sort(), ...ownKeys(value).filter((key) => typeof key === 'symbol')];
    return list(
      className,
      '{}',
      keys.map((key) => `${print(key)}: ${print(value[key])}`),
    );
  }

  /** @type {(matcher: {name: string, sample: any[]}, margin: string) => string} */
  printMatcher({ name, sample }, margin) {
    if (name === 'any') return `Any<${sample[0].name}>`;
    if (name === 'anything') return 'Anything';
    const not = name.startsWith('not.') ? 'Not' : '';
    if (name.endsWith('closeTo'))
      return `Number${not}CloseTo ${sample[0]} (${sample[1] ?? 2} digit${sample[1] === 1 ? '' : 's'})`;
    const [, type, test] = /(array|object|string)(Containing|Matching)$/.exec(name) ?? [];
    if (!type) return `${name}<${sample.map(String).join(', ')}>`;
    return `${type[0].toUpperCase()}${type.slice(1)}${not}${test} ${this.print(test === 'Matching' ? new RegExp(sample[0]) : sample[0], margin)}`;
  }
}

/** @param {unknown} value */
module.exports = (value) => new Serializer().print(value, '').replace(/\r\n?/g, '\n');
