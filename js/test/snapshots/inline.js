'use strict';
// Snapshots that stand in the test's own source.

const { MatcherError } = require('../expect/result.js');
const host = require('../host.js');
const { backquoted } = require('./file.js');

const acorn = require('third-party/acorn.js');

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
 * Where the snapshot goes among a call's arguments: over the last if that is a string, or else after it.
 * @param {string} source
 * @param {number} open Where the call's parenthesis is.
 */
function placeIn(source, open) {
  let [depth, end, lastArgument, lastLabel] = [0, 1, 0, ''];
  for (const token of acorn.tokenizer(source.slice(open), { ecmaVersion: 'latest' })) {
    const { label } = token.type;
    if (')]}'.includes(label) && --depth === 0) break;
    if (depth === 1 && (lastLabel === '(' || lastLabel === ',')) lastArgument = token.start;
    if (['(', '[', '{', '${'].includes(label)) depth++;
    if (depth > 1 || label !== ',') end = token.end;
    lastLabel = label;
  }
  const isReplacing = lastArgument > 0 && '`"\''.includes(source[open + lastArgument]);
  return {
    start: open + (isReplacing ? lastArgument : end),
    end: open + end,
    lead: isReplacing || lastArgument === 0 ? '' : ', ',
  };
}

class InlineEdits {
  /** By file, then by where each starts. @type {Map<string, {source: string, edits: Map<number, {end: number, text: string}>}>} */
  files = new Map();

  /** @type {(site: Error, snapshot: string) => void} */
  add(site, snapshot) {
    const [, path, line] = host.rare.inSource(host.framesOf(site)[0]);
    const file = this.files.get(path) ?? { source: host.rare.readFile(path), edits: new Map() };
    this.files.set(path, file);
    const lines = file.source.split('\n');
    const calls = [...(lines[line - 1] ?? '').matchAll(/InlineSnapshot\s*\(/g)];
    if (calls.length !== 1)
      throw new MatcherError(
        `To be written, an inline snapshot needs a line of its own, and line ${line} of ${path} has ${calls.length}.`,
      );
    const lineStart = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
    const { start, end, lead } = placeIn(file.source, lineStart + calls[0].index + calls[0][0].length - 1);
    const margin = /^[ \t]*/.exec(lines[line - 1])?.[0] ?? '';
    const body = snapshot.includes('\n') ? `\n${snapshot.replace(/^(?=.)/gm, `${margin}  `)}\n${margin}` : snapshot;
    const text = lead + backquoted(body).replaceAll('\n', lines[0].endsWith('\r') ? '\r\n' : '\n');
    if ((file.edits.get(start)?.text ?? text) !== text)
      throw new MatcherError('This inline snapshot is reached with several values. Use toMatchSnapshot.');
    file.edits.set(start, { end, text });
  }

  save() {
    for (const [path, { source, edits }] of this.files) {
      // The same file may be running on another device, which has then written the snapshots.
      if (edits.size === 0 || host.rare.readFile(path) !== source) continue;
      let edited = source;
      for (const [start, { end, text }] of [...edits].sort(([a], [b]) => b - a))
        edited = edited.slice(0, start) + text + edited.slice(end);
      host.rare.writeFile(path, edited);
      host.rare.log(`Wrote the inline snapshots of ${path}`);
    }
  }
}

module.exports = { InlineEdits, withoutMargin };
