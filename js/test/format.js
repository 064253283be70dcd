'use strict';
// Values as text, for messages and diffs. The size is bounded: one component leads to the whole engine.

const { isAsymmetric, isObject, kindOf } = require('./expect/equality.js');
const host = require('./host.js');

/** Most files that load this module never fail, so the library waits. @type {typeof import('third-party/pretty-format.js').format} */
const format = (value, options) => host.require('third-party/pretty-format.js').format(value, options);

const INLINE = { maxDepth: 4, maxWidth: 20, values: 400, min: true };
const MULTILINE = { maxDepth: 12, maxWidth: 10000, values: 40000, min: false };
const LONGEST_LOG_LINE = 100;

/**
 * A node of the running game is named, not listed.
 * @param {unknown} value
 */
function formatNode(value) {
  if (!host.isPlaying || !isObject(value)) return undefined;
  const { engine, nodes } = require('./game/modules.js');
  const running = engine();
  return running?.isNode(value) ? nodes().describeNode(running, value) : undefined;
}

/** @type {import('third-party/pretty-format.js').Plugin} */
const NODES = { test: formatNode, serialize: (node) => String(formatNode(node)) };

/**
 * Prints a value as its class's name, and then as another value.
 * @type {(test: (value: any) => unknown, contentOf: (value: any) => unknown) => import('third-party/pretty-format.js').Plugin}
 */
const shownAs = (test, contentOf) => ({
  test,
  serialize: (value, config, margin, depth, parents, print) =>
    parents.includes(value)
      ? '[Circular]'
      : `${value.constructor.name} ${print(contentOf(value), config, margin, depth, [...parents, value])}`,
});

/** @type {(value: unknown, style: typeof INLINE) => string} */
function print(value, { values, ...options }) {
  const plugins = [
    { test: () => --values < 0, serialize: () => '…' },
    {
      test: isAsymmetric,
      serialize: (/** @type {any} */ matcher) => matcher.toAsymmetricMatcher?.() ?? String(matcher),
    },
    NODES,
    shownAs(
      (each) => kindOf(each) === 'ArrayBuffer',
      (buffer) => [...new Uint8Array(buffer).subarray(0, options.maxWidth + 1)],
    ),
    // On one line, pretty-format leaves the class out.
    shownAs(
      (each) => options.min && ArrayBuffer.isView(each) && 'slice' in each,
      (items) => [...items.slice(0, options.maxWidth + 1)],
    ),
    shownAs(
      (each) => options.min && kindOf(each) === 'Object' && !/^(Object)?$/.test(each.constructor?.name ?? ''),
      (instance) => ({ ...instance }),
    ),
  ];
  try {
    const text = format(value, { ...options, plugins, callToJSON: false, printBasicPrototype: false });
    return text.replace(/…(?:[:,]\s*…| => …)+/g, '…');
  } catch {
    return `[${kindOf(value)} with a getter that throws]`;
  }
}

/** On one line. @param {unknown} value */
const inline = (value) => print(value, INLINE);

/** With a line for each member, keys sorted. @param {unknown} value */
const multiline = (value) => print(value, MULTILINE);

/** Text, numbers and errors are left to the console. @param {unknown} value */
function forLog(value) {
  if (Object(value) !== value || kindOf(value) === 'Error') return value;
  const line = inline(value);
  return line.length <= LONGEST_LOG_LINE && !/…|\[(Object|Array)\]/.test(line)
    ? line
    : print(value, { ...MULTILINE, values: 2000 });
}

module.exports = { NODES, forLog, format, inline, multiline, shownAs };
