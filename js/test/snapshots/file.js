'use strict';
// The test file's `.snap` file, in Jest's format. Each named device has one of its own.

const host = require('../host.js');
const { folderOf, readParsed } = require('../modules/loader.js');

const HEADER = '// Jest Snapshot v1, https://jestjs.io/docs/snapshot-testing';

/** @param {string} unit */
const escaped = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** UTF-8 cannot hold half of a surrogate pair. @param {string} text */
const backquoted = (text) => `\`${text.replace(/`|\\|\$\{/g, '\\$&').replace(/\p{Surrogate}/gu, escaped)}\``;

/** So that "a 2" comes before "a 10". @param {string} key */
const sortKey = (key) => key.replace(/\d+/g, (digits) => digits.padStart(16, '0'));

/** @param {string} text */
function parse(text) {
  if (!text.startsWith('// Jest Snapshot v1,')) throw new Error('it does not start as a snapshot file of version 1');
  const entries = Object.create(null);
  new Function('exports', text)(entries);
  return entries;
}

class SnapshotFile {
  /** @type {Set<string>} */
  used = new Set();
  /** The keys of the entries that have been set or dropped. @type {Set<string>} */
  changed = new Set();

  constructor() {
    const { testFile, device } = host.rare;
    const name = testFile.slice(testFile.lastIndexOf('/') + 1) + (device && `.${device.replaceAll('/', '-')}`);
    this.path = `${folderOf(testFile)}/__snapshots__/${name}.snap`;
    /** @type {Record<string, string>} */
    this.entries = host.rare.isFile(this.path) ? readParsed(this.path, parse) : Object.create(null);
  }

  /** @param {string} key */
  get(key) {
    this.used.add(key);
    const text = this.entries[key];
    return text?.length > 2 ? text.replace(/^\n(.*)\n$/s, '$1') : text;
  }

  /** @type {(key: string, text: string) => void} */
  set(key, text) {
    if (this.get(key) === text) return;
    this.entries[key] = text.includes('\n') ? `\n${text}\n` : text;
    this.changed.add(key);
  }

  /** What a copy of the process hands back. */
  describeChanges() {
    return { used: [...this.used], changed: Array.from(this.changed, (key) => [key, this.entries[key]]) };
  }

  /** @param {{used: string[], changed: string[][]}} changes */
  takeChanges({ used, changed }) {
    this.used = new Set(used);
    for (const [key, text] of changed) this.entries[key] = text;
    this.changed = new Set(changed.map(([key]) => key));
  }

  /** With `-u`, an entry that nothing asked for is dropped, unless its test or the file was skipped or has failed. */
  save() {
    const unfinished = host.unfinishedTests.map(({ titles }) => titles.join(' '));
    for (const key of host.rare.updatesSnapshots && !host.hasFileFailed ? Object.keys(this.entries) : []) {
      const name = key.replace(/ \d+$/, '');
      if (this.used.has(key) || unfinished.some((test) => name === test || name.startsWith(`${test}: `))) continue;
      delete this.entries[key];
      this.changed.add(key);
    }
    if (this.changed.size === 0) return;
    const keys = Object.keys(this.entries).sort((a, b) => (sortKey(a) < sortKey(b) ? -1 : 1));
    const lines = keys.map((key) => `\nexports[${backquoted(key)}] = ${backquoted(this.entries[key])};\n`);
    host.rare.writeFile(this.path, keys.length > 0 ? `${HEADER}\n${lines.join('')}` : '');
    host.rare.log(`Wrote ${this.path}`);
  }
}

const snapshotFile = () => (host.snapshotFile ??= new SnapshotFile());

module.exports = { SnapshotFile, backquoted, escaped, snapshotFile };
