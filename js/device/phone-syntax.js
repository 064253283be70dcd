'use strict';
// Finds syntax that a phone's V8 lacks. Parsing a whole game is slow, so it is done only if the text shows a sign of such.

/**
 * @typedef {object} Feature
 * @property {string} name
 * @property {number} since The version of V8 that brought it.
 * @property {RegExp} sign It matches wherever the feature is used, and perhaps elsewhere.
 * @property {(node: any) => unknown} isUsedBy
 */

/** The end of a pattern that has the flag `v`. Its class escapes any slash. */
const FLAG_V = /\/(?=[dgimsy]*v[dgimsy]*(?![\w$]))(?<=(?:^|[^\w$)\]]|return)\/(?:\\.|[^/\n\\])+\/)/;

/** @type {(node: any) => boolean} */
const hasFlagV = (node) => node.regex?.flags.includes('v');

/** @type {(node: any) => boolean} */
const needsIcu = (node) => /[uv]/.test(node.regex?.flags ?? '') && /(?<!\\)(\\\\)*\\p\{/i.test(node.regex.pattern);

/** @type {Feature[]} */
const FEATURES = [
  {
    name: '`catch` with no binding',
    since: 6.6,
    sign: /catch\s*[{/]/,
    isUsedBy: (node) => node.type === 'CatchClause' && !node.param,
  },
  { name: 'BigInt literals', since: 6.7, sign: /\b(\d+|0[box][\da-f]+)n\b/i, isUsedBy: (node) => node.bigint },
  {
    name: 'class fields',
    since: 7.4,
    sign: /\bclass\b[^;'"]{0,200}\{/,
    isUsedBy: (node) => node.type === 'PropertyDefinition',
  },
  {
    name: 'numeric separators',
    since: 7.5,
    sign: /\b\d[\da-fx]*_[\da-f]/i,
    isUsedBy: (node) => typeof node.value === 'number' && node.raw?.includes('_'),
  },
  { name: '`?.`', since: 8, sign: /\?\.\D/, isUsedBy: (node) => node.type === 'ChainExpression' },
  { name: '`??`', since: 8, sign: /\?\?/, isUsedBy: (node) => node.operator === '??' },
  {
    name: 'private methods',
    since: 8.4,
    sign: /#[\w$]+\s*\(/,
    isUsedBy: (node) => node.type === 'MethodDefinition' && node.key.type === 'PrivateIdentifier',
  },
  {
    name: '`??=`, `||=` and `&&=`',
    since: 8.5,
    sign: /(\?\?|\|\||&&)=/,
    isUsedBy: (node) => ['??=', '||=', '&&='].includes(node.operator),
  },
  {
    name: 'the flag `d` of a pattern',
    since: 9,
    sign: /\/[gimsuy]*d[gimsuy]*\s*[.,;)\]}\n]/,
    isUsedBy: (node) => node.regex?.flags.includes('d'),
  },
  {
    name: '`#name in object`',
    since: 9.1,
    sign: /#[\w$]+\s+in\b/,
    isUsedBy: (node) => node.operator === 'in' && node.left.type === 'PrivateIdentifier',
  },
  { name: 'static blocks', since: 9.4, sign: /static\s*\{/, isUsedBy: (node) => node.type === 'StaticBlock' },
  { name: 'the flag `v` of a pattern', since: 11.2, sign: FLAG_V, isUsedBy: hasFlagV },
  {
    name: 'the ICU that `\\p{...}` needs',
    since: Infinity,
    sign: /\\p\{/i,
    isUsedBy: needsIcu,
  },
];

/** @type {(source: string) => any} */
function parse(source) {
  try {
    return require('third-party/acorn.js').parse(source, {
      ecmaVersion: 'latest',
      allowReturnOutsideFunction: true,
      allowHashBang: true,
    });
  } catch {
    return undefined; // V8 is about to report a script that does not parse at all.
  }
}

/**
 * The first use of syntax that is newer than that version of V8.
 * @type {(source: string, v8: string) => {feature: string, line: number, column: number} | undefined}
 */
exports.findNewer = function findNewer(source, v8) {
  const suspects = FEATURES.filter(({ since, sign }) => since > Number(v8) && sign.test(source));
  /** @type {{feature: string, start: number} | undefined} */
  let first;
  for (const ahead = suspects.length > 0 ? [parse(source)] : []; ahead.length > 0;) {
    const node = ahead.pop();
    if (!node || typeof node !== 'object') continue;
    const used = node.type && suspects.find(({ isUsedBy }) => isUsedBy(node));
    if (used && node.start < (first?.start ?? Infinity)) first = { feature: used.name, start: node.start };
    for (const child of Object.values(node)) ahead.push(child);
  }
  if (!first) return undefined;
  const lines = source.slice(0, first.start).split('\n');
  return { feature: first.feature, line: lines.length, column: lines[lines.length - 1].length + 1 };
};

/**
 * Rewrites each pattern with the flag `v`, which jsb's V8 may lack, as one with `u`. Nothing if there is none.
 * @param {string} source
 */
exports.lowerPatterns = function lowerPatterns(source) {
  const tree = FLAG_V.test(source) && parse(source);
  if (!tree) return undefined;
  /** @type {any[]} */
  const literals = [];
  require('third-party/acorn-walk.js').full(tree, (node) => hasFlagV(node) && !needsIcu(node) && literals.push(node));
  for (const { start, end, regex } of literals.sort((first, second) => second.start - first.start)) {
    const pattern = require('third-party/regexpu-core.js')(regex.pattern, regex.flags, {
      unicodeSetsFlag: 'transform',
    });
    source = `${source.slice(0, start)}/${pattern}/${regex.flags.replace('v', 'u')}${source.slice(end)}`;
  }
  return source;
};
