'use strict';
// A lazy way to a node: it is looked up at each use, so it outlives scenes and restarts.

const { checked, lacking, optionsOf } = require('./arguments.js');
const { actions, engine, finder, queries, reach, system } = require('./modules.js');
const { gameError, perform, requirePlaying } = require('./play.js');
const waits = require('../waits.js');

/**
 * @typedef {import('../../player/queries.js').Step} Step
 * @typedef {import('../../creator/engine').Node} Node
 */

/** Steps are plain data, so a regular expression is taken apart. @param {string | RegExp} text */
const asData = (text) => (typeof text === 'string' ? text : { source: text.source, flags: text.flags });

/** The four finders, among all that lies below where `steps` lead. @param {Step[]} steps */
function findersBelow(steps) {
  const by =
    (/** @type {Step['kind']} */ kind) =>
    (/** @type {string} */ name, options = {}) => {
      optionsOf(kind, options);
      return new Locator([...steps, { kind, value: checked(kind, 'name', name) }]);
    };
  return {
    /** @type {(text: string | RegExp, options?: object) => Locator} */
    getByText(text, options) {
      const isExact = optionsOf('getByText', options, 'exact').exact;
      return new Locator([...steps, { kind: 'getByText', value: asData(checked('getByText', 'text', text)), isExact }]);
    },
    getByName: by('getByName'),
    getByComponent: by('getByComponent'),
    locator: by('locator'),
  };
}

const ABSENT_FINDERS = {
  'getByAltText getByLabel getByPlaceholder getByRole getByTestId getByTitle frameLocator':
    'Use getByText, getByName, getByComponent or locator.',
};

/** With no scene nothing matches, and that must not count as a node's being gone. @param {Step[]} steps */
const whyNoScene = (steps) => (engine()?.scene() ? '' : queries().onlyMatch(steps).fault);

/**
 * Plays until there is a scene and `findFault` finds no fault, and throws the last one if that takes too long.
 * @param {string} call
 * @param {Step[]} steps
 * @param {number | undefined} patience
 * @param {() => string} findFault
 */
async function playUntilSound(call, steps, patience, findFault) {
  requirePlaying(call);
  const site = new Error();
  const frames = patience ?? actions().DEFAULT_WAIT_FRAMES;
  for (let played = 0, fault; (fault = whyNoScene(steps) || findFault()); played++) {
    if (played === frames) throw gameError(`${fault} (${call} waited ${frames} frames)`);
    await waits.next('frame', site);
  }
}

/** @type {(steps: Step[], findFault: (node: Node, label: string) => string) => string} */
function ofOnlyMatch(steps, findFault) {
  const { node, fault } = queries().onlyMatch(steps);
  return node ? findFault(node, reach().labelOf(node)) : fault;
}

/** @type {(steps: Step[], isSuch: (node: Node) => boolean, what: string) => string} */
function ofAnyMatch(steps, isSuch, what) {
  const node = queries().activeMatches(steps).find(isSuch);
  return node ? `${reach().labelOf(node)} is ${what}.` : '';
}

/** Why a locator is not in each state. @type {Record<string, (steps: Step[]) => string>} */
const WHY_NOT = {
  attached: (steps) => ofOnlyMatch(steps, () => ''),
  detached: (steps) => ofAnyMatch(steps, () => true, 'still active'),
  visible: (steps) => ofOnlyMatch(steps, reach().whyUnseen),
  hidden: (steps) => ofAnyMatch(steps, (node) => !reach().whyUnseen(node), 'visible'),
};

/** @type {(locator: Locator, call: string, options: unknown) => Node[]} */
function matchesNow({ steps }, call, options) {
  optionsOf(call, options);
  requirePlaying(call);
  if (whyNoScene(steps)) throw gameError(whyNoScene(steps));
  return queries().activeMatches(steps);
}

/** @type {(locator: Locator, call: string, options: unknown) => Node} */
function onlyNode(locator, call, options) {
  const nodes = matchesNow(locator, call, options);
  if (nodes.length !== 1) throw gameError(queries().onlyMatch(locator.steps).fault);
  return nodes[0];
}

/** @type {(locator: Locator, call: string, options: unknown) => boolean} */
const isSeen = (locator, call, options) =>
  matchesNow(locator, call, options).length > 0 && !reach().whyUnseen(onlyNode(locator, call, options));

/** @type {<T>(reading: {value?: T, fault: string}) => T} */
function valueOf({ value, fault }) {
  if (value === undefined) throw gameError(fault);
  return value;
}

/** As an action takes it. @param {unknown} target */
function asTarget(target) {
  if (target instanceof Locator) return { locator: target.steps };
  if (finder().locate(target)) return target;
  const got = require('../format.js').inline(target);
  throw gameError(`The node is missing: expected a locator, a path, a cc.Node or a point, but got ${got}.`);
}

/** @type {(call: string, locator: Locator, options: unknown) => {steps: Step[], patience?: number}} */
function aimed(call, { steps }, options) {
  requirePlaying(call);
  return { steps, patience: optionsOf(call, options, 'frames').frames };
}

class Locator {
  /** @param {Step[]} steps */
  constructor(steps) {
    this.steps = steps;
    Object.assign(this, findersBelow(steps));
  }

  toString() {
    return queries().describe(this.steps);
  }

  first(options = {}) {
    optionsOf('first', options);
    return this.nth(0);
  }

  last(options = {}) {
    optionsOf('last', options);
    return this.nth(-1);
  }

  /** @type {(index: number, options?: object) => Locator} */
  nth(index, options) {
    optionsOf('nth', options);
    return new Locator([...this.steps, { kind: 'nth', value: checked('nth', 'index', index) }]);
  }

  filter(options = {}) {
    const value = optionsOf('filter', options, 'hasText', 'hasNotText', 'has', 'hasNot', 'visible');
    for (const name of ['hasText', 'hasNotText']) if (name in value) value[name] = asData(value[name]);
    for (const name of ['has', 'hasNot']) if (name in value) value[name] = value[name].steps;
    return new Locator([...this.steps, { kind: 'filter', value }]);
  }

  all(options = {}) {
    return matchesNow(this, 'all', options).map((_, index) => this.nth(index));
  }

  count(options = {}) {
    return matchesNow(this, 'count', options).length;
  }

  node(options = {}) {
    return onlyNode(this, 'node', options);
  }

  text(options = {}) {
    return queries().textWithin(onlyNode(this, 'text', options));
  }

  inputValue(options = {}) {
    return valueOf(reach().readValue(onlyNode(this, 'inputValue', options)));
  }

  isChecked(options = {}) {
    return valueOf(reach().readToggle(onlyNode(this, 'isChecked', options)));
  }

  isVisible(options = {}) {
    return isSeen(this, 'isVisible', options);
  }

  isHidden(options = {}) {
    return !isSeen(this, 'isHidden', options);
  }

  isEnabled(options = {}) {
    return !reach().whyDisabled(onlyNode(this, 'isEnabled', options));
  }

  isDisabled(options = {}) {
    return Boolean(reach().whyDisabled(onlyNode(this, 'isDisabled', options)));
  }

  async waitFor(options = {}) {
    const { state = 'visible', frames } = optionsOf('waitFor', options, 'state', 'frames');
    await playUntilSound('waitFor', this.steps, frames, () => WHY_NOT[state](this.steps));
  }

  async tap(options = {}) {
    await perform(`Tap ${this}`, { type: 'tapLocator', ...aimed('tap', this, options) });
  }

  async hover(options = {}) {
    await perform(`Point at ${this}`, { type: 'hover', ...aimed('hover', this, options) });
  }

  async scrollIntoView(options = {}) {
    await perform(`Scroll to ${this}`, { type: 'scrollIntoView', ...aimed('scrollIntoView', this, options) });
  }

  /** @type {(target: unknown, options?: object) => Promise<void>} */
  async dragTo(target, options) {
    await perform(`Drag ${this}`, { type: 'dragTo', ...aimed('dragTo', this, options), to: asTarget(target) });
  }

  /** @type {(text: string, options?: object) => Promise<void>} */
  async fill(text, options) {
    const { steps, patience } = aimed('fill', this, options);
    await this.tap(options);
    const whyClosed = () => (system().inputBox.open ? '' : `A tap on ${this} opened no edit box.`);
    await playUntilSound('fill', steps, patience, whyClosed);
    await perform(`Type "${text}"`, { type: 'type', text: String(text) });
  }
}

lacking(Locator.prototype, 'locator.', {
  ...ABSENT_FINDERS,
  'check click dblclick focus selectOption setChecked uncheck': 'Use tap().',
  'clear pressSequentially type': 'Use fill(text).',
  press: 'Use game.press(key).',
  'allInnerTexts allTextContents innerHTML innerText textContent': 'Use text(), with all() for several nodes.',
  'boundingBox dispatchEvent elementHandle elementHandles evaluate evaluateAll evaluateHandle getAttribute isEditable':
    'node() gives the node itself.',
  'and or visible within': 'Use filter(options), or one finder below another.',
  'ariaSnapshot ariaSnapshotJSON': 'Use game.tree().',
  screenshot: 'Use game.screenshot().',
  scrollIntoViewIfNeeded: 'Use scrollIntoView().',
  waitForFunction: 'Use game.waitFor(predicate).',
  'blur contentFrame describe description drop hideHighlight highlight normalize page selectText setInputFiles': '',
});

module.exports = { ABSENT_FINDERS, Locator, WHY_NOT, asTarget, finders: findersBelow([]), ofOnlyMatch, playUntilSound };
