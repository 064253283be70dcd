'use strict';
// Finds nodes by their text, name, component or path, and says what is wrong when that gives none or several.

const { runningEngine } = require('../creator/index.js');
const { componentNames, nodesAt, pathOf, walk } = require('./nodes.js');
const { whyUnseen } = require('./reach.js');

/**
 * @typedef {import('../creator/engine').Engine} Engine
 * @typedef {import('../creator/engine').Node} Node
 *
 * Steps are plain data, in which a regular expression is its source and its flags.
 * @typedef {string | {source: string, flags: string}} Text
 * @typedef {{hasText?: Text, hasNotText?: Text, has?: Step[], hasNot?: Step[], visible?: boolean}} Filter
 * @typedef {{kind: 'getByText' | 'getByName' | 'getByComponent' | 'locator' | 'nth' | 'filter', value: any, isExact?: boolean}} Step
 */

const MOST_LISTED = 10;

/** @param {string} text */
const tidied = (text) => text.replace(/\s+/g, ' ').trim();

/** @param {Exclude<Text, string>} text */
const patternOf = ({ source, flags }) => new RegExp(source, flags);

/** A value as a test would write it. @type {(value: any) => string} */
function codeOf(value) {
  if (typeof value !== 'object') return JSON.stringify(value);
  if (Array.isArray(value)) return `game.${describe(value)}`;
  if ('source' in value) return String(patternOf(value));
  const members = Object.entries(value).flatMap(([name, member]) =>
    member === undefined ? [] : `${name}: ${codeOf(member)}`,
  );
  return members.length > 0 ? `{ ${members.join(', ')} }` : '{}';
}

/** As code, without its `game.`. @type {(steps: Step[]) => string} */
const describe = (steps) =>
  steps.map(({ kind, value, isExact }) => `${kind}(${codeOf(value)}${isExact ? ', { exact: true }' : ''})`).join('.');

/** @type {(engine: Engine, roots: Node[]) => Node[]} */
const below = (engine, roots) => [
  ...new Set(roots.flatMap((root) => Array.from(walk(engine, root), ({ node }) => node).slice(1))),
];

/**
 * What a player reads on the node. The labels that a rich text or an edit box is made of leave their text to it.
 * @type {(engine: Engine, node: Node) => string | undefined}
 */
function ownText(engine, node) {
  const parent = engine.parent(node);
  if (parent && (engine.hasRole(parent, 'rich text') || engine.hasRole(parent, 'edit box'))) return undefined;
  let text = engine.text(node);
  if (engine.hasRole(node, 'rich text')) text = text?.replace(/<br\s*\/?>/g, ' ').replace(/<[^>]*>/g, '');
  return text && tidied(text);
}

/** An empty edit box is found by its placeholder. @type {(engine: Engine, node: Node) => string | undefined} */
const findableText = (engine, node) => ownText(engine, node) || engine.placeholder(node);

/** The text of the node and of all the active nodes below it. @param {Node} node */
function allText(node) {
  const engine = /** @type {Engine} */ (runningEngine());
  return [node, ...below(engine, [node]).filter(engine.isActiveInScene)]
    .flatMap((part) => ownText(engine, part) || [])
    .join(' ');
}

/** A string may be in any case. @type {(text: string, part: Text) => boolean} */
const hasPart = (text, part) =>
  typeof part === 'string' ? text.toLowerCase().includes(tidied(part).toLowerCase()) : patternOf(part).test(text);

/** A string is the whole text if any node has that, and otherwise a part of it. @type {(engine: Engine, nodes: Node[], step: Step) => Node[]} */
function withText(engine, nodes, { value, isExact }) {
  /** @param {(text: string) => boolean} test */
  const having = (test) => nodes.filter((node) => [findableText(engine, node)].some((text) => text && test(text)));
  const whole = typeof value === 'string' && having((text) => text === tidied(value));
  return whole && (isExact || whole.length > 0) ? whole : having((text) => hasPart(text, value));
}

/** @type {(engine: Engine, node: Node, filter: Filter) => boolean} */
function passes(engine, node, { hasText, hasNotText, has, hasNot, visible }) {
  const holds = (/** @type {Step[]} */ steps) => followAll(engine, node, steps, engine.isActiveInScene).length > 0;
  return (
    (!hasText || hasPart(allText(node), hasText)) &&
    (!hasNotText || !hasPart(allText(node), hasNotText)) &&
    (!has || holds(has)) &&
    (!hasNot || !holds(hasNot)) &&
    (visible === undefined || visible === !whyUnseen(node))
  );
}

/** @type {(engine: Engine, roots: Node[], step: Step, counts: (node: Node) => boolean) => Node[]} */
function follow(engine, roots, step, counts) {
  const { kind, value } = step;
  if (kind === 'nth') return roots.slice(value, value + 1 || undefined);
  if (kind === 'filter') return roots.filter((node) => engine.isActiveInScene(node) && passes(engine, node, value));
  if (kind === 'locator') return nodesAt(engine, roots, value).filter(counts);
  const nodes = below(engine, roots).filter(counts);
  if (kind === 'getByText') return withText(engine, nodes, step);
  if (kind === 'getByName') return nodes.filter((node) => engine.name(node) === value);
  return nodes.filter((node) =>
    componentNames(engine, node).some((name) => name === value || name.endsWith(`.${value}`)),
  );
}

/** @type {(engine: Engine, root: Node, steps: Step[], counts: (node: Node) => boolean) => Node[]} */
const followAll = (engine, root, steps, counts) =>
  steps.reduce((roots, step) => follow(engine, roots, step, counts), [root]);

/** @type {(steps: Step[], isActiveOnly: boolean) => Node[]} */
function matches(steps, isActiveOnly) {
  const engine = runningEngine();
  const scene = engine?.scene();
  if (!engine || !scene) return [];
  return followAll(engine, scene, steps, isActiveOnly ? engine.isActiveInScene : () => true);
}

/** @param {Step[]} steps */
const activeMatches = (steps) => matches(steps, true);

/** The words that the first step to find nothing might have meant. @type {(engine: Engine, steps: Step[]) => string} */
function suggest(engine, steps) {
  const at = steps.findIndex((_, index) => activeMatches(steps.slice(0, index + 1)).length === 0);
  const roots = activeMatches(steps.slice(0, at));
  const { kind, value } = steps[at];
  if (kind === 'nth') return ` There are only ${roots.length}.`;
  if (kind === 'filter') return ` The filter leaves none of ${roots.length}.`;
  const words = below(engine, roots)
    .filter(engine.isActiveInScene)
    .flatMap((node) => {
      if (kind === 'getByComponent') return componentNames(engine, node);
      if (kind === 'locator') return pathOf(engine, node).split('/').slice(-value.split('/').length).join('/');
      return kind === 'getByName' ? engine.name(node) : findableText(engine, node) || [];
    });
  const nearest = require('native:spelling').nearestWords(value.source ?? value, [...new Set(words)]);
  return nearest.length > 0
    ? ` The nearest: ${nearest.map((/** @type {string} */ each) => JSON.stringify(each)).join(', ')}.`
    : '';
}

/** @type {(steps: Step[]) => {node?: Node, fault: string}} */
function onlyMatch(steps) {
  const engine = runningEngine();
  if (!engine?.scene()) return { fault: `${describe(steps)} matches nothing, since there is no scene.` };
  const nodes = activeMatches(steps);
  if (nodes.length === 1) return { node: nodes[0], fault: '' };
  if (nodes.length > 1) {
    const paths = nodes
      .slice(0, MOST_LISTED)
      .map((node) => `"${pathOf(engine, node)}"`)
      .join(', ');
    return {
      fault: `${describe(steps)} matches ${nodes.length} nodes: ${paths}${nodes.length > MOST_LISTED ? ', …' : ''}. Narrow it, or use first() or nth().`,
    };
  }
  const inactive = matches(steps, false).find((node) => !engine.isActiveInScene(node));
  return {
    fault: inactive
      ? `The node "${pathOf(engine, inactive)}" is inactive.`
      : `${describe(steps)} matches no node.${suggest(engine, steps)}`,
  };
}

/** The node's own text, or else that of the active nodes below it, as of a button's label. @param {Node} node */
const textWithin = (node) => ownText(/** @type {Engine} */ (runningEngine()), node) ?? allText(node);

module.exports = { activeMatches, allText, codeOf, describe, onlyMatch, textWithin, tidied };
