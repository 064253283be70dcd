'use strict';
// The page of `jsb explore`. app/report/SearchFolder.cpp writes its data, and the page works out the rest.
/* global countOf, folded, linkedSections, listOf, make, mapOf, markedPicture, placesOf, preformatted, screenLink, showPage */

/**
 * A screen is known by its index, and the game starts on the first. A picture is a data URL, or '' if there is none.
 * @typedef {object} Search
 * @property {string} summary
 * @property {boolean} hasFailed It may have with no failure, as when it was cut short.
 * @property {Failure[]} failures
 * @property {Stop[]} screens
 * @property {Blemish[]} blemishes One that is listed for several screens is shown once.
 * @property {string[]} warnings All others.
 * @property {string[]} scenes Those that were reached.
 * @property {string[]} unreachedScenes The others that the build lists.
 * @property {{name: string, methods: {name: string, hasRun: boolean}[]}[]} classes The game's own components.
 *
 * @typedef {object} Failure
 * @property {string} file Its test, whose text is `code`.
 * @property {string} code
 * @property {string} problem The message, and then the stack.
 * @property {number} [screen] That on which its last move was made.
 *
 * @typedef {object} Stop `texts` and `nodes` come from js/player/appearance.js.
 * @property {string} scene
 * @property {string} picture
 * @property {string[]} texts
 * @property {string[]} nodes
 * @property {[string, number | null][]} exits A move's label and where it leads: null if the game quits.
 *
 * @typedef {object} Blemish As js/player/blemishes.js gives it, with where it was seen.
 * @property {string} kind
 * @property {string} path
 * @property {string} message
 * @property {{x: number, y: number, width: number, height: number}} box
 * @property {number} screen
 * @property {string} [picture] Needed only if the screen's own was taken at another moment.
 */

/** @type {(failure: Failure, places: Place[]) => Element} */
function failureCard({ file, problem, code, screen }, places) {
  const place = places[screen ?? -1];
  const words = [
    make('h3', {}, problem.split('\n')[0]),
    preformatted(problem.split('\n').slice(1).join('\n').trimEnd(), 'message'),
    make('p', {}, `${file} plays it`, place && ['. Its last move is made on ', screenLink(place)], '.'),
    preformatted(code),
  ];
  const shown = place && markedPicture(place.picture, 'The screen before the failure', []);
  return make('article', { class: 'beside' }, make('div', {}, words), shown);
}

/** A list's rows, and a label that stays through many screens, make one card. @type {(all: Blemish[], places: Place[]) => Element[]} */
function blemishCards(all, places) {
  /** @type {Map<string, Blemish[]>} */
  const byCause = new Map();
  for (const blemish of all) {
    const cause = [places[blemish.screen].scene, blemish.kind, blemish.path.replace(/\d+/g, '')].join();
    byCause.set(cause, [...(byCause.get(cause) ?? []), blemish]);
  }
  return [...byCause.values()].map((alike) => {
    const [{ screen, picture, message }] = alike;
    const marked = alike.filter((other) => other.screen === screen && other.picture === picture);
    const others = new Set(alike.map((other) => other.screen)).size - 1;
    const where = ['On ', screenLink(places[screen]), others > 0 && ` and ${countOf(others, 'other')}`];
    return make(
      'article',
      { class: 'blemish beside' },
      markedPicture(picture || places[screen].picture, message, marked),
      make('div', {}, make('p', {}, message), make('p', { class: 'faint' }, where)),
    );
  });
}

/** Those with the most left come first. @type {(classes: Search['classes']) => Content} */
function methodsNeverRun(classes) {
  const rows = classes
    .map(({ name, methods }) => ({ name, all: methods.length, left: methods.filter(({ hasRun }) => !hasRun) }))
    .filter(({ left }) => left.length > 0)
    .sort((a, b) => b.left.length - a.left.length);
  /** @param {typeof rows} some */
  const list = (some) =>
    listOf(
      some.map(({ name, all, left }) => [
        make('b', {}, name),
        make('span', { class: 'faint' }, ` ${left.length} of ${all}`),
        make('code', {}, left.map((method) => method.name).join(', ')),
      ]),
      'classes',
    );
  const unused = rows.filter(({ all, left }) => left.length === all);
  return [
    list(rows.filter((row) => !unused.includes(row))),
    folded(`${countOf(unused.length, 'component')} of which nothing ran, and which may be unused`, list(unused)),
  ];
}

showPage((/** @type {Search} */ search) => {
  const { failures, warnings, scenes, unreachedScenes } = search;
  const places = placesOf(search.screens);
  const blemishes = blemishCards(search.blemishes, places);
  const methods = search.classes.flatMap((type) => type.methods);
  const neverRun = methods.filter(({ hasRun }) => !hasRun).length;
  const warningCount = warnings.length + blemishes.length;
  const sceneCount = scenes.length + unreachedScenes.length;
  /** @type {[id: string, heading: string, content: Content][]} */
  const all = [
    ['failures', 'Failures', failures.length > 0 && failures.map((failure) => failureCard(failure, places))],
    [
      'warnings',
      countOf(warningCount, 'warning'),
      warningCount > 0 && [listOf(warnings), make('div', { class: 'cards' }, blemishes)],
    ],
    ['screens', countOf(places.length, 'screen'), places.length > 0 && mapOf(places, search)],
    [
      'scenes',
      `${scenes.length} of ${countOf(sceneCount, 'scene')} reached`,
      sceneCount > 0 && [
        listOf(scenes, 'names'),
        unreachedScenes.length > 0 && [make('h4', {}, 'Never reached'), listOf(unreachedScenes, 'names')],
      ],
    ],
    [
      'methods',
      `${neverRun} of ${countOf(methods.length, 'method')} never ran`,
      methods.length > 0 && methodsNeverRun(search.classes),
    ],
  ];
  const verdict = search.hasFailed && failures.length === 0 ? 'The search failed' : countOf(failures.length, 'failure');
  return [
    make('h1', { class: search.hasFailed ? 'failed' : 'passed' }, verdict),
    make('p', { class: 'faint' }, search.summary),
    linkedSections(all),
  ];
});
