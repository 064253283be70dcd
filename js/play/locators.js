'use strict';
// What a test would call a node.

const { ancestryOf, pathOf } = require('../player/nodes.js');
const { activeMatches, allText } = require('../player/queries.js');

/**
 * @typedef {import('../creator/engine').Engine} Engine
 * @typedef {import('../creator/engine').Node} Node
 * @typedef {import('../player/queries.js').Step} Step
 */

const LONGEST_TEXT_IN_LOCATOR = 40;

/** The simplest locator that matches the node alone, if there is one. @type {(engine: Engine, node: Node, mayUseText?: boolean) => Step[] | undefined} */
function uniqueLocatorOf(engine, node, mayUseText = true) {
  const [own, ...above] = ancestryOf(engine, node).map(
    (member) => /** @type {Step} */ ({ kind: 'getByName', value: engine.name(member) }),
  );
  const text = mayUseText ? allText(node) : '';
  /** @type {Step[][]} */
  const candidates = [
    [own],
    ...above.map((ancestor) => [ancestor, own]),
    [{ kind: 'locator', value: pathOf(engine, node) }],
  ];
  if (text && text.length <= LONGEST_TEXT_IN_LOCATOR)
    candidates.push([{ kind: 'getByText', value: text }], [own, { kind: 'filter', value: { hasText: text } }]);
  return candidates.find((steps) => {
    const matches = steps.every(({ value }) => value) ? activeMatches(steps) : [];
    return matches.length === 1 && matches[0] === node;
  });
}

/** That, or else one that counts among the nodes of its name. @type {typeof uniqueLocatorOf} */
function locatorOf(engine, node, mayUseText) {
  /** @type {Step} */
  const named = { kind: 'getByName', value: engine.name(node) };
  const counted = () => [named, /** @type {Step} */ ({ kind: 'nth', value: activeMatches([named]).indexOf(node) })];
  return uniqueLocatorOf(engine, node, mayUseText) ?? (named.value ? counted() : undefined);
}

module.exports = { locatorOf, uniqueLocatorOf };
