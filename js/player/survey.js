'use strict';
// One walk over the active nodes, and what it says of the game's state.

const { boot } = require('native:profile');
const senses = require('../creator/senses.js');
const { localStorage } = require('../device/local-storage.js');

/**
 * @typedef {import('../creator/engine').Engine} Engine
 * @typedef {import('../creator/engine').Node} Node
 *
 * @typedef {object} Part An active node.
 * @property {Node} node
 * @property {number} kind The same for nodes whose paths differ only in digits, since a game numbers what it makes.
 * @property {number} index In the survey, where those below it follow, as far as `end`.
 * @property {number} end
 *
 * @typedef {{parts: Part[], byKind: Map<number, Part[]>}} Survey
 */

/** A fact has a subject in its high bits, and one of that subject's values in these. app/explore/Lore.cpp has the same. */
const VALUE_BITS = 10;
/** Of the nodes of one kind, only the first are read. */
const MOST_READ = 4;
const MOST_SAVES_READ = 50;
const UNITS_IN_A_PLACE = 96;

/** @type {(seed: number, text: string) => number} */
function hashOf(seed, text) {
  let hash = Math.imul(seed ^ (seed >>> 15), 0x2c1b3c6d) + 1;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code < 48 || code > 57) hash = Math.imul(hash ^ code, 0x01000193);
  }
  return hash | 0;
}

/** Small numbers are themselves, and larger ones go by their size. @param {number} number */
const roughly = (number) =>
  Math.abs(number) <= 16 ? number : Math.sign(number) * Math.min(Math.floor(3 * Math.log2(Math.abs(number))) + 5, 90);

/** @type {(engine: Engine, scene: Node) => Survey} */
function survey(engine, scene) {
  /** @type {Survey} */
  const found = { parts: [], byKind: new Map() };
  const seen = new Set();
  /** @type {(node: Node, kindAbove: number) => void} */
  function visit(node, kindAbove) {
    if (!engine.isActiveInScene(node) || seen.has(node)) return;
    seen.add(node);
    const kind = hashOf(kindAbove, engine.name(node));
    const part = { node, kind, index: found.parts.length, end: 0 };
    found.parts.push(part);
    (found.byKind.get(kind) ?? found.byKind.set(kind, []).get(kind))?.push(part);
    for (const child of engine.children(node)) visit(child, kind);
    part.end = found.parts.length;
  }
  for (const child of engine.children(scene)) visit(child, hashOf(0, engine.name(scene)));
  return found;
}

/**
 * What is so now, as numbers: how many nodes of each kind there are, what labels say, what the game's components hold,
 * where its lone actors stand, and what it has saved. `words` has one number for each text, and `saves` one for each key.
 * @type {(engine: Engine, found: Survey) => {facts: number[], words: number[], saves: number[]}}
 */
function factsOf(engine, { byKind }) {
  const [facts, words, saves] = /** @type {number[][]} */ ([[], [], []]);
  /** @type {(kind: number, subject: string, value: number) => unknown} */
  const note = (kind, subject, value) =>
    facts.push(((hashOf(kind, subject) << VALUE_BITS) | (value & (2 ** VALUE_BITS - 1))) >>> 0);
  for (const [kind, parts] of byKind) {
    note(kind, '', roughly(parts.length));
    for (const { node } of parts.slice(0, MOST_READ)) {
      const text = engine.text(node);
      if (text) {
        note(kind, 'text', hashOf(roughly(Number(/\d+/.exec(text) ?? 0)), text));
        words.push((hashOf(kind, text) + text.length) >>> 0);
      }
      for (const component of engine.components(node).filter(senses.isGamesOwn)) {
        for (const [name, value] of senses.fieldsOf(component))
          if (typeof value === 'boolean' || Number.isInteger(value)) note(kind, name, roughly(Number(value)));
        if (parts.length > 1) continue;
        const { x, y } = senses.placeOf(node);
        note(kind, 'place', Math.round(x / UNITS_IN_A_PLACE) * 31 + Math.round(y / UNITS_IN_A_PLACE));
      }
    }
  }
  // The same saves may lead elsewhere once the game has been launched with them.
  for (let index = Math.min(localStorage.length, MOST_SAVES_READ); index-- > 0;) {
    const key = localStorage.key(index);
    note(Math.min(boot, 1), key, 0);
    saves.push(hashOf(0, key) >>> 0);
  }
  return { facts, words, saves };
}

module.exports = { factsOf, survey };
