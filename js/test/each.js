'use strict';
// The tables of test.each and describe.each.

/** @param {unknown} value */
const inline = (value) => require('./format.js').inline(value);

/** @param {unknown} value */
const plain = (value) => (Object(value) === value ? inline(value) : String(value));

/** @type {Record<string, (value: any) => string>} */
const PLACEHOLDERS = {
  s: (value) => (typeof value === 'function' || value instanceof Error ? String(value) : plain(value)),
  d: (value) => inline(typeof value === 'bigint' ? value : Number(value)),
  i: (value) => String(parseInt(value, 10)),
  f: (value) => String(parseFloat(value)),
  j: (value) => String(JSON.stringify(value)),
  o: inline,
  O: inline,
  p: inline,
};

/**
 * @param {string} title
 * @param {unknown[]} args
 * @param {number} index
 */
function fillPlaceholders(title, args, index) {
  let used = 0;
  return title.replace(/%([sdifjoOp#$%])/g, (placeholder, letter) => {
    if (letter === '%') return '%';
    if (letter === '#' || letter === '$') return String(letter === '#' ? index : index + 1);
    return used < args.length ? PLACEHOLDERS[letter](args[used++]) : placeholder;
  });
}

/**
 * @param {string} title
 * @param {Record<string, any>} row
 * @param {number} index
 */
function fillVariables(title, row, index) {
  return title.replace(/\$(#|[\p{L}\p{N}_]+(?:\.[\p{L}\p{N}_]+)*)/gu, (variable, /** @type {string} */ path) => {
    if (path === '#') return String(index);
    const keys = path.split('.');
    return keys[0] in row ? plain(keys.reduce((value, key) => value?.[key], row)) : variable;
  });
}

/**
 * @param {string} heading
 * @param {unknown[]} cells
 */
function templateRows(heading, cells) {
  const names = heading.split('|').map((name) => name.trim());
  if (cells.length % names.length !== 0) {
    throw new Error(`.each has ${cells.length} values, which do not fill rows of ${names.length} columns.`);
  }
  return Array.from({ length: cells.length / names.length }, (_, row) =>
    Object.fromEntries(names.map((name, column) => [name, cells[row * names.length + column]])),
  );
}

/**
 * @param {any[]} table The arguments of `.each`: an array, or a tagged template.
 * @returns {any[]}
 */
function rowsOf([first, ...cells]) {
  if (!Array.isArray(first)) throw new TypeError('.each needs an array or a tagged template.');
  const rows = 'raw' in first ? templateRows(first[0], cells) : first;
  if (rows.length === 0) throw new Error('.each was given an empty table.');
  return rows;
}

/**
 * A body that declares more parameters than its row has values also takes `done`.
 * @param {Function} body
 * @param {unknown[]} args
 */
function bindRow(body, args) {
  if (typeof body !== 'function') return body;
  return body.length > args.length ? (/** @type {Function} */ done) => body(...args, done) : () => body(...args);
}

/**
 * @param {(title: string, body: Function, timeout?: number) => void} declare
 * @param {any[]} table
 * @returns {(title: string, body: Function, timeout?: number) => void}
 */
module.exports = (declare, table) => (title, body, timeout) => {
  const rows = rowsOf(table);
  const spreads = rows.every(Array.isArray);
  const named = !spreads && !/%[sdifjoOp]/.test(title) && rows.every((row) => typeof row === 'object' && row !== null);
  rows.forEach((row, index) => {
    const args = spreads ? row : [row];
    const filled = fillPlaceholders(String(title), args, index);
    declare(named ? fillVariables(filled, row, index) : filled, bindRow(body, args), timeout);
  });
};
