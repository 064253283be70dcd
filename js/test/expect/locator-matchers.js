'use strict';
// Matchers that play the game until a locator's node is as expected. A failure's first line is its reason.

const { inline } = require('../format.js');
const { lacking, optionsOf } = require('../game/arguments.js');
const { Locator, WHY_NOT, ofOnlyMatch, playUntilSound } = require('../game/locator.js');
const { queries, reach } = require('../game/modules.js');
const { demand } = require('./result.js');

/**
 * @typedef {import('../../player/queries.js').Step} Step
 * @typedef {import('../../creator/engine').Node} Node
 * @typedef {string | RegExp} Text
 * @typedef {(this: {isNot: boolean}, locator: any, ...args: any[]) => Promise<{pass: boolean}>} Matcher
 * @typedef {(steps: Step[], isNot: boolean, expected: any, options: Record<string, any>) => string} FindFault
 * @typedef {[isValid: (expected: any) => boolean, wanted: string]} Expected
 */

/**
 * @param {string} name
 * @param {{expected?: Expected, option?: string}} takes What comes before the options, and the one besides `frames`.
 * @param {FindFault} findFault
 * @returns {Matcher}
 */
const waiting = (name, { expected, option }, findFault) =>
  function (locator, ...args) {
    demand(locator instanceof Locator, 'received value must be a locator', locator);
    if (expected) demand(expected[0](args[0]), `expected value must be ${expected[1]}`, args[0]);
    const pass = !this.isNot;
    const wait = async () => {
      const options = optionsOf(name, args[expected ? 1 : 0], 'frames', ...(option ? [option] : []));
      // As in `toBeChecked({checked: false})`.
      const isNot = !expected && option && options[option] === false ? pass : !pass;
      await playUntilSound(name, locator.steps, options.frames, () =>
        findFault(locator.steps, isNot, args[0], options),
      );
      return { pass };
    };
    return wait();
  };

/** @type {(findFault: FindFault) => FindFault} */
const opposite = (findFault) => (steps, isNot) => findFault(steps, !isNot, undefined, {});

/** @type {FindFault} */
const whyNotVisible = (steps, isNot) => WHY_NOT[isNot ? 'hidden' : 'visible'](steps);

/** @type {FindFault} */
const whyNotEnabled = (steps, isNot) =>
  ofOnlyMatch(steps, (node, label) => {
    const fault = reach().whyDisabled(node);
    return isNot ? (fault ? '' : `${label} is enabled.`) : fault;
  });

/** @type {(value: unknown) => boolean} */
const isText = (value) => typeof value === 'string' || value instanceof RegExp;

/** @type {(text: string, expected: Text, isPart: boolean, ignoreCase?: boolean) => boolean} */
function fits(text, expected, isPart, ignoreCase) {
  if (typeof expected !== 'string') {
    const flags = ignoreCase === undefined ? expected.flags : expected.flags.replace('i', '') + (ignoreCase ? 'i' : '');
    return text.search(new RegExp(expected.source, flags)) >= 0;
  }
  const [whole, wanted] = [text, queries().tidied(expected)].map((each) => (ignoreCase ? each.toLowerCase() : each));
  return isPart ? whole.includes(wanted) : whole === wanted;
}

/** @type {(isMatch: boolean, isNot: boolean, found: string, wanted: string) => string} */
const mismatch = (isMatch, isNot, found, wanted) => (isMatch !== isNot ? '' : `${found}${isNot ? '' : `, ${wanted}`}.`);

/** A list is matched in order: by all the nodes, or for a part by some of them. @type {(isPart: boolean) => FindFault} */
const whyNotText =
  (isPart) =>
  (steps, isNot, expected, { ignoreCase }) => {
    const read = isPart ? queries().allText : queries().textWithin;
    const wanted = `${isPart ? 'without' : 'not'} ${inline(expected)}`;
    if (!Array.isArray(expected)) {
      return ofOnlyMatch(steps, (node, label) => {
        const text = read(node);
        return mismatch(
          fits(text, expected, isPart, ignoreCase),
          isNot,
          `${label} has the text ${inline(text)}`,
          wanted,
        );
      });
    }
    const texts = queries().activeMatches(steps).map(read);
    if (texts.length === 0 && expected.length > 0) return queries().onlyMatch(steps).fault;
    let found = 0;
    for (const text of texts) if (found < expected.length && fits(text, expected[found], isPart, ignoreCase)) found++;
    const isMatch = found === expected.length && (isPart || found === texts.length);
    return mismatch(isMatch, isNot, `${queries().describe(steps)} has the texts ${inline(texts)}`, wanted);
  };

const A_TEXT = 'a string or a regular expression';
/** @type {Expected} */
const TEXTS = [(expected) => [expected].flat().every(isText), `${A_TEXT}, or a list of them`];
/** Every text contains nothing. @type {Expected} */
const PARTS = [
  (expected) => TEXTS[0](expected) && [expected].flat().some((part) => String(part).trim()),
  `${TEXTS[1]}, and not empty`,
];
/** @type {Expected} */
const COUNT = [(expected) => Number.isInteger(expected) && expected >= 0, 'a whole number'];

/** @type {Record<string, (...args: any[]) => any>} */
const matchers = {
  toBeVisible: waiting('toBeVisible', { option: 'visible' }, whyNotVisible),
  toBeHidden: waiting('toBeHidden', {}, opposite(whyNotVisible)),
  toBeEnabled: waiting('toBeEnabled', { option: 'enabled' }, whyNotEnabled),
  toBeDisabled: waiting('toBeDisabled', {}, opposite(whyNotEnabled)),
  toHaveText: waiting('toHaveText', { expected: TEXTS, option: 'ignoreCase' }, whyNotText(false)),
  toContainText: waiting('toContainText', { expected: PARTS, option: 'ignoreCase' }, whyNotText(true)),

  toBeChecked: waiting('toBeChecked', { option: 'checked' }, (steps, isNot) =>
    ofOnlyMatch(steps, (node, label) => {
      const { value, fault } = reach().readToggle(node);
      return fault || (value === isNot ? `${label} is ${value ? '' : 'not '}checked.` : '');
    }),
  ),

  toHaveValue: waiting('toHaveValue', { expected: [isText, A_TEXT] }, (steps, isNot, expected) =>
    ofOnlyMatch(steps, (node, label) => {
      const { value = '', fault } = reach().readValue(node);
      const isMatch = typeof expected === 'string' ? value === expected : value.search(expected) >= 0;
      return fault || mismatch(isMatch, isNot, `${label} has the value ${inline(value)}`, `not ${inline(expected)}`);
    }),
  ),

  toHaveCount: waiting('toHaveCount', { expected: COUNT }, (steps, isNot, expected) => {
    const count = queries().activeMatches(steps).length;
    return mismatch(
      count === expected,
      isNot,
      `${queries().describe(steps)} matches ${count} nodes`,
      `not ${expected}`,
    );
  }),
};

module.exports = lacking(matchers, '', {
  toBeAttached: 'Use toHaveCount(1).',
  toBeEditable: 'Use toBeEnabled().',
  toBeEmpty: "Use toHaveText('').",
  toBeInViewport: 'Use toBeVisible().',
  toHaveValues: 'Use toHaveValue(value).',
  toMatchAriaSnapshot: 'Match a snapshot of game.tree().',
  [`toBeFocused toContainClass toHaveAccessibleDescription toHaveAccessibleErrorMessage toHaveAccessibleName
    toHaveAttribute toHaveClass toHaveCSS toHaveId toHaveJSProperty toHaveRole`]:
    "A locator's node() gives the node itself.",
});
