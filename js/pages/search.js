'use strict';
// The page of `jsb explore`: its failures, and a map of the screens. app/report/SearchFolder.cpp writes its data.
/* global countOf, folded, make, picture, preformatted, section, showPage */

/**
 * Screens are known by their places in the list. `way` is the last move of the shortest route, made on `parent`. An
 * exit with no screen is one by which the game quits.
 * @typedef {{scene: string, picture: string, parent: number | null, way: string, exits: [string, number | null][]}} Stop
 * @typedef {object} Search
 * @property {string} summary
 * @property {{file: string, problem: string, code: string}[]} failures
 * @property {Stop[]} screens
 * @property {string[]} unreachedScenes
 * @property {{script: string, run: number, all: number}[]} coverage
 * @property {string[]} warnings
 */

/** A branch that is deeper starts again at the left. */
const DEEPEST_BRANCH = 40;

/** @type {(screen: Stop, index: number) => Element} */
function screenCard({ scene, picture: source, exits }, index) {
  const ways = exits.map(([label, to]) =>
    make(
      'p',
      {},
      `${label} → `,
      to === null ? 'the game quits' : make('a', { href: `#screen-${to + 1}` }, `screen ${to + 1}`),
    ),
  );
  return make(
    'div',
    { class: 'screen', id: `screen-${index + 1}` },
    picture(source, `Screen ${index + 1}`),
    make('b', {}, `${index + 1}. ${scene}`),
    folded(`${countOf(ways.length, 'way')} out`, ways.length > 0 && ways),
  );
}

/** @param {Stop[]} screens */
function mapOf(screens) {
  const childrenOf = (/** @type {number | null} */ parent) =>
    [...screens.keys()].filter((index) => screens[index].parent === parent);
  const roots = childrenOf(null);
  /** @type {(index: number, depth: number) => Element} */
  function branch(index, depth) {
    const children = childrenOf(index);
    if (depth === DEEPEST_BRANCH) roots.push(...children.splice(0));
    const way = depth > 0 && make('div', { class: 'way' }, screens[index].way);
    const onward =
      children.length > 0 &&
      make(
        'ul',
        {},
        children.map((child) => branch(child, depth + 1)),
      );
    return make('li', {}, way, screenCard(screens[index], index), onward);
  }
  const list = make('ul', {});
  for (const root of roots) list.append(branch(root, 0));
  return make('div', { class: 'map', tabindex: '0' }, list);
}

/** @type {(heading: string, lines: string[]) => Content} */
const listSection = (heading, lines) =>
  lines.length > 0 &&
  section(heading, [
    make(
      'ul',
      {},
      lines.map((line) => make('li', {}, line)),
    ),
  ]);

showPage((/** @type {Search} */ { summary, failures, screens, unreachedScenes, coverage, warnings }) => [
  make('h1', { class: failures.length > 0 ? 'failed' : 'passed' }, countOf(failures.length, 'failure')),
  make('p', { class: 'faint' }, summary),
  section(
    'Failures',
    failures.map(({ file, problem, code }) =>
      make('article', {}, make('h3', {}, file), preformatted(problem, 'message'), preformatted(code)),
    ),
  ),
  screens.length > 0 && section('Screens', [mapOf(screens)]),
  listSection('Scenes never reached', unreachedScenes),
  listSection(
    'Coverage',
    coverage.map(
      ({ script, run, all }) =>
        `${Math.floor((run * 100) / all)}% (${run} of ${countOf(all, 'function')}) in ${script}`,
    ),
  ),
  listSection('Warnings', warnings),
]);
