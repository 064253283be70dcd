'use strict';
// Values as text, for messages and diffs. Getters are not called, and the size is bounded: one
// component leads to the whole engine.

const { isAsymmetric, kindOf, ownKeys } = require('./expect/equality.js');
const host = require('./host.js');

const INLINE = { depth: 4, width: 20, values: 200, indent: '' };
const MULTILINE = { depth: 12, width: 10000, values: 20000, indent: '  ' };

/**
 * A node of the running game is named, not listed.
 * @param {unknown} value
 */
function formatNode(value) {
  if (!host.isPlaying) return undefined;
  const { engine, nodes } = require('./game/modules.js');
  const running = engine();
  return running?.isNode(value) ? nodes().describeNode(running, value) : undefined;
}

/** @param {any} value */
const className = (value) => (typeof value.constructor === 'function' && value.constructor.name) || 'Object';

/**
 * @param {any} value
 * @returns {string | undefined} Nothing for a value with members to list.
 */
function formatLeaf(value) {
  if (typeof value === 'string') return `"${value.replace(/["\\]/g, '\\$&')}"`;
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'function') return `[Function ${value.name || 'anonymous'}]`;
  if (Object(value) !== value) return Object.is(value, -0) ? '-0' : String(value);
  if (isAsymmetric(value)) return value.toAsymmetricMatcher?.() ?? String(value);
  switch (kindOf(value)) {
    case 'Date':
      return Number.isNaN(value.getTime()) ? 'Invalid Date' : value.toISOString();
    case 'Error':
      return `[${value.name}: ${value.message}]`;
    case 'RegExp':
      return String(value);
    case 'Number':
    case 'String':
    case 'Boolean':
      return `[${kindOf(value)}: ${formatLeaf(value.valueOf())}]`;
    default:
      return formatNode(value);
  }
}

class Printer {
  /** @param {typeof INLINE} style */
  constructor(style) {
    this.style = style;
    this.valuesLeft = style.values;
    /** @type {unknown[]} */
    this.parents = [];
  }

  /**
   * @param {any} value
   * @returns {string}
   */
  print(value) {
    this.valuesLeft--;
    const leaf = formatLeaf(value);
    if (leaf !== undefined) return leaf;
    if (this.parents.includes(value)) return '[Circular]';
    if (this.parents.length >= this.style.depth) return `[${className(value)}]`;
    this.parents.push(value);
    const text = this.printContainer(value);
    this.parents.pop();
    const name = className(value);
    return name === 'Object' || name === 'Array' ? text : `${name} ${text}`;
  }

  /** @param {any} value */
  printContainer(value) {
    const print = (/** @type {unknown} */ item) => this.print(item);
    const kind = kindOf(value);
    if (kind === 'Map') return this.list('{}', value, ([key, item]) => `${print(key)} => ${print(item)}`);
    if (kind === 'Set') return this.list('{}', value, print);
    if (kind === 'ArrayBuffer') return this.list('[]', new Uint8Array(value), print);
    if (kind === 'Array')
      return this.list('[]', value.keys(), (index) => (index in value ? print(value[index]) : '<empty>'));
    if (kind.endsWith('Array') || kind === 'Arguments') return this.list('[]', value, print);
    const keys = ownKeys(value).sort((a, b) => (String(a) < String(b) ? -1 : 1));
    return this.list('{}', keys, (key) => {
      const property = Object.getOwnPropertyDescriptor(value, key);
      return `${formatLeaf(key)}: ${property?.get ? '[Getter]' : print(property?.value)}`;
    });
  }

  /**
   * @param {string} brackets
   * @param {Iterable<any>} items
   * @param {(item: any) => string} printItem
   */
  list([open, close], items, printItem) {
    const texts = [];
    for (const item of items) {
      /** @type {boolean} */
      const isFull = texts.length >= this.style.width || this.valuesLeft <= 0;
      texts.push(isFull ? '…' : printItem(item));
      if (isFull) break;
    }
    const { indent } = this.style;
    if (!indent || texts.length === 0) return open + texts.join(', ') + close;
    const margin = indent.repeat(this.parents.length - 1);
    return `${open}\n${texts.map((text) => `${margin}${indent}${text},\n`).join('')}${margin}${close}`;
  }
}

module.exports = {
  formatNode,
  /** On one line. @param {unknown} value */
  inline: (value) => new Printer(INLINE).print(value),
  /** With a line for each member, keys sorted. @param {unknown} value */
  multiline: (value) => new Printer(MULTILINE).print(value),
};
