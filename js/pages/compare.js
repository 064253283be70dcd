'use strict';
// The page of `jsb compare`. app/report/ComparisonFolder.cpp writes its data, which is the report's and a little more.
/* global countOf, folded, linkedSections, listOf, make, picture, preformatted, showPage, slider */

/**
 * @typedef {object} Comparison
 * @property {string} verdict
 * @property {string} summary
 * @property {string[]} builds
 * @property {{problem: string, foundBy: string, file: string, code: string}[]} regressions
 * @property {string[]} warnings
 * @property {KnownError[]} oldErrors
 * @property {KnownError[]} mendedErrors
 * @property {ScreenChange[]} screens
 * @property {{package: SizeChange, textures: SizeChange, assets: SizeChange[], byBundle: SizeChange[], byType: SizeChange[]} | null} sizes
 * @property {number} saves
 *
 * @typedef {{message: string, stack: string}} KnownError
 * @typedef {{picture: string, texts: string[], stats: Record<string, number> | null}} Look The texts are its alone.
 * @typedef {{change: string, scene: string, takesPlay: boolean, route: string[], before: Look | null, after: Look | null}} ScreenChange
 * @typedef {{name: string, bundle?: string, type?: string, before: number | null, after: number | null}} SizeChange
 */

/** @type {Record<string, string>} */
const SOURCES = {
  check: 'The check of the assets found it.',
  play: 'The old build does not have it on the same route.',
  upgrade: 'It comes when the new build is installed over a save of the old one.',
};
const COSTS = { nodes: 'Nodes', drawCalls: 'Draw calls', triangles: 'Triangles', textureBytes: 'Textures' };
const MOST_ROWS_OPEN = 20;
const MOST_TEXTS_QUOTED = 8;

/** @param {number} bytes */
function sizeText(bytes) {
  const power = Math.min(Math.floor(Math.log2(Math.abs(bytes) || 1) / 10), 3);
  return `${Number((bytes / 1024 ** power).toFixed(1))} ${['bytes', 'KiB', 'MiB', 'GiB'][power]}`;
}

/** @type {(amount: number, write: (amount: number) => string) => Content} */
const growthOf = (amount, write) =>
  amount !== 0 && make('span', { class: amount > 0 ? 'grown' : 'passed' }, amount > 0 ? '+' : '', write(amount));

/** The rows past the first few are folded. @type {(heads: string[], rows: Content[][]) => Content} */
function tableOf(heads, rows) {
  /** @type {(tag: string, cells: Content[]) => Element} */
  const rowOf = (tag, cells) => make('tr', {}, ...cells.map((cell) => make(tag, {}, cell)));
  /** @param {Content[][]} some */
  const table = (some) =>
    some.length > 0 && make('table', {}, rowOf('th', heads), ...some.map((row) => rowOf('td', row)));
  return [
    table(rows.slice(0, MOST_ROWS_OPEN)),
    folded(`${rows.length - MOST_ROWS_OPEN} more`, table(rows.slice(MOST_ROWS_OPEN))),
  ];
}

/** @param {Comparison['regressions'][0]} regression */
function regressionCard({ problem, foundBy, file, code }) {
  const [message, ...rest] = problem.split('\n');
  return make(
    'article',
    {},
    make('h3', {}, message),
    preformatted(rest.join('\n').trimEnd(), 'message'),
    make('p', {}, SOURCES[foundBy], file && ` ${file} plays it.`),
    preformatted(code),
  );
}

/** @param {KnownError[]} errors */
const errorList = (errors) =>
  listOf(
    errors.map(({ message, stack }) => folded(message, preformatted(stack)) || make('p', {}, message)),
    'errors',
  );

/** The end of a node's path says the most. @param {ScreenChange} screen */
function headingOf({ scene, route, takesPlay }) {
  const last = route.at(-1)?.replace(/ \S.*\//, ' ') ?? (takesPlay && 'some play');
  return last ? `${scene}, after ${last}` : scene;
}

/** @type {(words: string, look: Look | null) => Content} */
const quoted = (words, look) =>
  Boolean(look?.texts.length) &&
  make(
    'p',
    {},
    make('span', { class: 'faint' }, `${words} `),
    look?.texts
      .slice(0, MOST_TEXTS_QUOTED)
      .map((text) => `“${text}”`)
      .join(', '),
  );

/** @param {string} source */
async function pixelsOf(source) {
  const image = Object.assign(new Image(), { src: source });
  await image.decode();
  const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
  context?.drawImage(image, 0, 0);
  return context?.getImageData(0, 0, image.width, image.height);
}

/** Puts a box round all that differs, since a small change is hard to find. @type {(frame: Element | null, ...sources: string[]) => Promise<void>} */
async function markChange(frame, ...sources) {
  const [old, fresh] = await Promise.all(sources.map(pixelsOf));
  if (!old || !fresh || old.width !== fresh.width || old.height !== fresh.height) return;
  let [left, top, right, bottom] = [1, 1, 0, 0];
  for (let at = 0; at < old.data.length; at++) {
    if (old.data[at] === fresh.data[at]) continue;
    const [x, y] = [((at >> 2) % old.width) / old.width, Math.floor((at >> 2) / old.width) / old.height];
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), y];
  }
  const inset = [top, 1 - right, 1 - bottom, left].map((share) => `${100 * share}%`).join(' ');
  if (left <= right) frame?.append(make('div', { class: 'mark', style: `inset: ${inset}` }));
}

/** @param {ScreenChange} screen */
function screenCard(screen) {
  const { before, after, route, takesPlay } = screen;
  /** @type {(name: string, look: Look | null) => Content} */
  const figure = (name, look) =>
    Boolean(look?.picture) &&
    make(
      'figure',
      {},
      make('div', { class: 'frame' }, picture(look?.picture ?? '', name)),
      make('figcaption', {}, name),
    );
  const looks = make('div', { class: 'looks' }, figure('Old', before), figure('New', after));
  if (before?.picture && after?.picture) {
    markChange(looks.querySelector('figure + figure .frame'), before.picture, after.picture);
    looks.append(slider(['Old', before.picture], ['New', after.picture]));
  }
  return make(
    'article',
    { class: 'change' },
    make('h3', {}, headingOf(screen)),
    make('p', { class: 'faint' }, [takesPlay ? 'Play' : 'Launch', ...route].join(' → ')),
    looks,
    quoted('Only the old build shows', before),
    quoted('Only the new build shows', after),
  );
}

/** Those whose draw calls rose most come first. @param {ScreenChange[]} screens */
function costRows(screens) {
  /** @type {(screen: ScreenChange, name: string) => number} */
  const riseOf = ({ before, after }, name) =>
    before?.stats && after?.stats ? after.stats[name] - before.stats[name] : 0;
  return screens
    .filter((screen) => Object.keys(COSTS).some((name) => riseOf(screen, name) !== 0))
    .sort((a, b) => riseOf(b, 'drawCalls') - riseOf(a, 'drawCalls'))
    .map((screen) => [
      headingOf(screen),
      ...Object.keys(COSTS).map((name) => {
        const write = name === 'textureBytes' ? sizeText : String;
        return [write(Number(screen.after?.stats?.[name])), ' ', growthOf(riseOf(screen, name), write)];
      }),
    ]);
}

/** @type {(head: string, changes: SizeChange[]) => Content} */
const sizeTable = (head, changes) =>
  tableOf(
    [head, 'Old', 'New', 'Change'],
    changes.map(({ name, bundle, type, before, after }) => [
      [name, type && make('span', { class: 'faint' }, ` ${type} in ${bundle}`)],
      before === null ? 'added' : sizeText(before),
      after === null ? 'removed' : sizeText(after),
      growthOf(Number(after) - Number(before), sizeText),
    ]),
  );

showPage((/** @type {Comparison} */ comparison) => {
  const { verdict, regressions, warnings, oldErrors, mendedErrors, screens, sizes, saves } = comparison;
  const costs = costRows(screens);
  /** @type {(change: string) => [string, string, Content]} */
  const screensThat = (change) => {
    const cards = screens.filter((screen) => screen.change === change).map(screenCard);
    return [
      change,
      `${countOf(cards.length, 'screen')} ${change}`,
      cards.length > 0 && make('div', { class: change === 'changed' ? false : 'cards' }, cards),
    ];
  };
  const upgrade =
    saves > 0 ? `The upgrade was tried on ${countOf(saves, 'save')}` : 'The old build saved nothing to upgrade';
  return [
    make('h1', { class: verdict === 'Passed' ? 'passed' : 'failed' }, `${verdict}: ${comparison.summary}`),
    listOf([...comparison.builds, upgrade], 'faint'),
    linkedSections([
      ['new', countOf(regressions.length, 'new problem'), regressions.length > 0 && regressions.map(regressionCard)],
      ['warnings', countOf(warnings.length, 'warning'), listOf(warnings)],
      ['mended', countOf(mendedErrors.length, 'mended problem'), errorList(mendedErrors)],
      ['old', countOf(oldErrors.length, 'old problem'), errorList(oldErrors)],
      ...['changed', 'came', 'went'].map(screensThat),
      [
        'costs',
        `Costs moved on ${countOf(costs.length, 'screen')}`,
        costs.length > 0 && tableOf(['Screen', ...Object.values(COSTS)], costs),
      ],
      [
        'assets',
        `${countOf(sizes?.assets.length ?? 0, 'asset')} changed`,
        sizes !== null &&
          sizes.assets.length > 0 && [
            sizeTable('In all', [sizes.package, sizes.textures]),
            sizeTable('Bundle', sizes.byBundle),
            sizeTable('Type', sizes.byType),
            sizeTable('Asset', sizes.assets),
          ],
      ],
    ]),
  ];
});
