'use strict';
// The files of screenshots that have no name. Most are STEM-N, after their test's title. Where tests share a stem, and
// in hooks, a mark of the owner stands between the two, so that no name depends on which tests run.

const counter = require('../expect/counter.js');
const host = require('../host.js');

/** @param {{titles: string[]}} test */
const stemOf = ({ titles }) => host.native.fileStemOf(titles.join(' '));

/** @type {(stem: string) => number} */
const nextNumber = (stem) => counter.nextSnapshot(`\0${stem}`);

/**
 * Tests of one stem may also have stored their pictures as STEM-N, numbered on from test to test.
 * @type {(stem: string, number: number, namesakes: object[]) => string}
 */
function inSharedNumbering(stem, number, namesakes) {
  const earlier = namesakes.slice(0, Math.max(0, namesakes.indexOf(counter.owner)));
  const leftOut = host.unfinishedTests.filter((test) => earlier.includes(test)).length;
  const has = (/** @type {number} */ each) => host.native.hasScreenshot(`${stem}-${each}`);
  if (leftOut === 0 || !has(1)) return `${stem}-${number}`;
  const hasOneEach = has(namesakes.length) && !has(namesakes.length + 1);
  if (hasOneEach) return `${stem}-${earlier.length + 1}`;
  if (host.rare.updatesSnapshots) return '';
  throw new Error(
    `Several tests have their screenshots in ${stem}-N.png, and this one's cannot be told while others are left out. Run them all, or run it with -u.`,
  );
}

/** @returns {{stored: string, own: string}} Where to look for the next picture, and where to write it. */
module.exports = function namesOfNextPicture() {
  const { owner, testName } = counter;
  const stem = host.native.fileStemOf(testName);
  const number = nextNumber(stem);
  const namesakes = host.tests.filter((test) => stemOf(test) === stem);

  const isTest = owner.kind === 'test';
  const title = JSON.stringify(owner.titles);
  const twins = host.tests.filter(({ titles }) => JSON.stringify(titles) === title);
  const mark = host.native.digestOf(`${title} ${isTest ? twins.findIndex((test) => test === owner) : owner.kind}`);
  const ownStem = `${isTest ? stem : stemOf({ titles: [...owner.titles, owner.kind] })}-${mark.slice(0, 6)}`;
  const own = `${ownStem}-${nextNumber(ownStem)}`;
  if (host.native.hasScreenshot(own)) return { stored: own, own };
  if (isTest && namesakes.length === 1) return { stored: `${stem}-${number}`, own: `${stem}-${number}` };
  const shared = inSharedNumbering(stem, number, namesakes);
  return { stored: shared && host.native.hasScreenshot(shared) ? shared : own, own };
};
