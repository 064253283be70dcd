'use strict';
// Snapshots that stand in the test's own source. This finds the bytes to replace, and app/test/InlineSnapshots.cpp
// writes them once every file has had its say.

const { MatcherError } = require('../expect/result.js');
const host = require('../host.js');
const { backquoted, escaped } = require('./file.js');

const NAME_END = 'InlineSnapshot';
const CALL = /^to\w+InlineSnapshot\s*(<[^(]*>)?\s*\(/;

/** Takes off the margin that a snapshot was written with. @param {string} written */
function withoutMargin(written) {
  const [, body] = /^[ \t]*\n(.*)\n[ \t]*$/s.exec(written) ?? [];
  if (body === undefined) return written;
  const margin = /^[ \t]*/.exec(body)?.[0] ?? '';
  return body
    .split('\n')
    .map((line) => (line.startsWith(margin) ? line.slice(margin.length) : line))
    .join('\n');
}

/**
 * Where a call's name starts among the file's bytes. They may be in any encoding, so it is known by its number.
 * @type {(text: string, line: number, column: number, bytes: string) => number}
 */
function findCall(text, line, column, bytes) {
  const lineStart = line > 1 ? [...text.matchAll(/\r\n|[\r\n\u2028\u2029]/g)][line - 2] : undefined;
  const start = (lineStart ? lineStart.index + lineStart[0].length : 0) + column - 1;
  if (!CALL.test(text.slice(start))) return -1;
  const before = text.slice(0, start).split(NAME_END).length;
  return bytes.split(NAME_END, before).join(NAME_END).length - (text.indexOf(NAME_END, start) - start);
}

/**
 * The arguments of a call, each with the labels of its tokens.
 * @type {(bytes: string, open: number) => {start: number, end: number, labels: string}[]}
 */
function argumentsAt(bytes, open) {
  const found = [];
  let [depth, startsArgument] = [0, false];
  for (const token of host.require('third-party/acorn.js').tokenizer(bytes.slice(open), { ecmaVersion: 'latest' })) {
    const { label } = token.type;
    if (')]}'.includes(label) && --depth === 0) break;
    const isSeparator = depth === 0 || (depth === 1 && label === ',');
    if (['(', '[', '{', '${'].includes(label)) depth++;
    if (!isSeparator && startsArgument) found.push({ start: open + token.start, end: 0, labels: '' });
    startsArgument = isSeparator;
    if (isSeparator) continue;
    found[found.length - 1].end = open + token.end;
    found[found.length - 1].labels += label;
  }
  return found;
}

/** @type {(snapshot: string, bytes: string, at: number) => string} */
function literalOf(snapshot, bytes, at) {
  const lineEnd = /\r\n|\r|\n/.exec(bytes.slice(at))?.[0] ?? /\r\n|\r|\n/.exec(bytes)?.[0] ?? '\n';
  const lineStart = Math.max(bytes.lastIndexOf('\n', at), bytes.lastIndexOf('\r', at)) + 1;
  const margin = /^[ \t]*/.exec(bytes.slice(lineStart))?.[0] ?? '';
  const lines = snapshot.split('\n');
  const indented = ['', ...lines.map((line) => line && `${margin}  ${line}`), margin];
  return backquoted(lines.length > 1 ? indented.join(lineEnd) : snapshot);
}

/**
 * Tells the runner which snapshot a call is to have.
 * @param {Error} site
 * @param {string} snapshot
 * @param {{hasProperties: boolean, stored: string | undefined}} call
 */
function claim(site, snapshot, { hasProperties, stored }) {
  const [, path, line, column] = host.rare.inSource(host.framesOf(site)[0]);
  const { bytes, isUtf8, digest } = host.rare.readForEdit(path);
  const at = findCall(host.rare.readText(path), line, column, bytes);
  const call = { path, digest, line, call: at, snapshot };
  if (stored === snapshot) return host.rare.claimInline({ ...call, start: 0, end: 0, text: '' });

  const refusal = (/** @type {string} */ cause) =>
    new MatcherError(`The inline snapshot at line ${line} cannot be written, since ${cause}.\n\nReceived: ${snapshot}`);
  if (at < 0) throw refusal('the matcher is not called by its name there');
  const open = bytes.indexOf('(', at);
  const given = argumentsAt(bytes, open);
  const last = given.at(-1);
  const isAsCalled = given.length === Number(hasProperties) + Number(stored !== undefined);
  if (
    !isAsCalled ||
    last?.labels.startsWith('...') ||
    (stored !== undefined && !/^(string|`template`)$/.test(last?.labels ?? ''))
  )
    throw refusal('its argument is not a plain string. Take the argument out, or use toMatchSnapshot');

  const literal = literalOf(snapshot, bytes, at);
  const end = last?.end ?? open + 1;
  const text = isUtf8 ? literal : literal.replace(/[\u0080-\uffff]/g, escaped);
  const place =
    last && stored !== undefined ? { start: last.start, text } : { start: end, text: `${last ? ', ' : ''}${text}` };
  host.rare.claimInline({ ...call, end, ...place });
}

module.exports = { claim, withoutMargin };
