'use strict';
// Matchers that play the game until a locator's node is as expected. A failure's first line is its reason.

const { inline } = require('../format.js');
const { Locator, playUntilSound } = require('../game/locator.js');
const { queries, reach } = require('../game/modules.js');
const { demand } = require('./result.js');

/**
 * @typedef {import('../../player/queries.js').Step} Step
 * @typedef {import('../../creator/engine').Node} Node
 * @typedef {(this: {isNot: boolean}, locator: any, ...args: any[]) => Promise<{pass: boolean}>} Matcher
 */

/**
 * @param {string} name
 * @param {number} argumentCount Those before the options.
 * @param {(steps: Step[], isNot: boolean, expected: any) => string} findFault
 * @returns {Matcher}
 */
const waiting = (name, argumentCount, findFault) =>
  function (locator, ...args) {
    demand(locator instanceof Locator, 'received value must be a locator', locator);
    const { isNot } = this;
    return playUntilSound(name, args[argumentCount], () => findFault(locator.steps, isNot, args[0])).then(() => ({
      pass: !isNot,
    }));
  };

/** @type {(steps: Step[], findFault: (node: Node, label: string) => string) => string} */
function ofOnlyMatch(steps, findFault) {
  const { node, fault } = queries().onlyMatch(steps);
  return node ? findFault(node, reach().labelOf(node)) : fault;
}

/** @type {Record<string, (...args: any[]) => any>} */
module.exports = {
  toBeVisible: waiting('toBeVisible', 0, (steps, isNot) => {
    if (!isNot) return ofOnlyMatch(steps, reach().whyUnseen);
    const seen = queries()
      .activeMatches(steps)
      .find((node) => !reach().whyUnseen(node));
    return seen ? `${reach().labelOf(seen)} is visible.` : '';
  }),

  toBeEnabled: waiting('toBeEnabled', 0, (steps, isNot) =>
    ofOnlyMatch(steps, (node, label) => {
      const fault = reach().whyDisabled(node);
      return isNot ? (fault ? '' : `${label} is enabled.`) : fault;
    }),
  ),

  toHaveText: waiting('toHaveText', 1, (steps, isNot, expected) => {
    demand(
      typeof expected === 'string' || expected instanceof RegExp,
      'expected value must be a string or a regular expression',
      expected,
    );
    return ofOnlyMatch(steps, (node, label) => {
      const text = queries().textWithin(node);
      const isMatch = typeof expected === 'string' ? text === queries().tidied(expected) : text.search(expected) >= 0;
      return isMatch === isNot
        ? `${label} has the text ${inline(text)}${isNot ? '' : `, not ${inline(expected)}`}.`
        : '';
    });
  }),

  toHaveCount: waiting('toHaveCount', 1, (steps, isNot, expected) => {
    demand(Number.isInteger(expected) && expected >= 0, 'expected value must be a whole number', expected);
    const count = queries().activeMatches(steps).length;
    return (count === expected) === isNot
      ? `${queries().describe(steps)} matches ${count} nodes${isNot ? '' : `, not ${expected}`}.`
      : '';
  }),
};
