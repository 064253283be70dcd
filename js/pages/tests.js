'use strict';
// The report of `jsb test`, with the failures first. app/report/Documents.cpp writes its data.
/* global countOf, folded, make, picture, preformatted, section, showPage, slider */

/**
 * @typedef {{caption: string, image: string, touch?: number[]}} Shot A touch is x, y, x, y as shares of the screen.
 * @typedef {{name: string, expected: string, actual: string, difference: string}} Mismatch
 * @typedef {{screenNotes: string[], log: string, tree: string, requests: string[], film: Shot[], mismatches: Mismatch[]}} Evidence
 * @typedef {{name: string, status: keyof MARKS, failures: {message: string, where: string}[], flaky: string, evidence: Evidence}} Test
 * @typedef {{path: string, phone: string, seconds: string, output: string, tests: Test[]}} TestFile
 */

const MARKS = { passed: '✓', failed: '✕', skipped: '○', todo: '✎' };

/** @param {keyof MARKS} status */
const markOf = (status) => make('span', { class: status, title: status }, `${MARKS[status]} `);
/** @param {Test} test */
const hasFailed = (test) => test.status === 'failed';

/** A dot shows where the finger came down, and a line where it went. @param {Shot} shot */
function shotFigure({ caption, image, touch = [] }) {
  const [x1, y1, x2, y2] = touch.map((share) => `${share * 100}%`);
  const mark = x1 && make('svg', {}, make('line', { x1, y1, x2, y2 }), make('circle', { r: '9', cx: x1, cy: y1 }));
  const figure = make(
    'figure',
    {},
    make('div', { class: 'frame' }, picture(image, caption), mark),
    make('figcaption', {}, caption),
  );
  figure.addEventListener('click', () => figure.classList.toggle('large'));
  return figure;
}

/** @param {Mismatch} mismatch */
function mismatchSection({ name, expected, actual, difference }) {
  const both = slider(['Expected', expected], ['Actual', actual]);
  const differing = shotFigure({ caption: 'The pixels that differ', image: difference });
  return [make('h4', {}, `The screenshot ${name}`), make('div', { class: 'pair' }, both, differing)];
}

/** @type {(file: TestFile, test: Test) => Element} */
function failureArticle(file, { name, failures, evidence }) {
  const [inputs, end] = [evidence.film.slice(0, -1), evidence.film.at(-1)];
  return make(
    'article',
    {},
    make('h3', {}, name),
    make('p', { class: 'faint' }, file.path),
    failures.map(({ message, where }) => [preformatted(message, 'message'), preformatted(where)]),
    evidence.mismatches.map(mismatchSection),
    inputs.length > 0 && [
      make('h4', {}, 'The screen at each input'),
      make('div', { class: 'film', tabindex: '0' }, inputs.map(shotFigure)),
    ],
    end && evidence.mismatches.length === 0 && [make('h4', {}, 'The end'), shotFigure(end)],
    evidence.screenNotes.map((note) => make('p', { class: 'faint' }, note)),
    folded('Log', preformatted(evidence.log)),
    folded('Requests', preformatted(evidence.requests.join('\n'))),
    folded('Scene tree', preformatted(evidence.tree)),
  );
}

/** @param {TestFile} file */
function fileSection({ path, phone, seconds, output, tests }) {
  const isFailed = tests.some(hasFailed);
  const facts = ` ${countOf(tests.length, 'test')}, ${seconds} s${phone && `, on ${phone}`}`;
  const items = tests.map((test) =>
    make('li', {}, markOf(test.status), test.name, folded('It is flaky', preformatted(test.flaky))),
  );
  return make(
    'details',
    { class: 'file', open: isFailed && '' },
    make('summary', {}, markOf(isFailed ? 'failed' : 'passed'), path, make('span', { class: 'faint' }, facts)),
    make('ul', {}, items),
    folded('Log', preformatted(output)),
  );
}

showPage((/** @type {TestFile[]} */ files) => {
  const failures = files.flatMap((file) => file.tests.filter(hasFailed).map((test) => failureArticle(file, test)));
  const totals = Object.keys(MARKS).map((status) => {
    const count = files.flatMap((file) => file.tests).filter((test) => test.status === status).length;
    return count > 0 && `${count} ${status}, `;
  });
  return [
    make('h1', { class: failures.length > 0 ? 'failed' : 'passed' }, document.title),
    make('p', { class: 'faint' }, totals, `in ${countOf(files.length, 'file')}`),
    section('Failures', failures),
    section('All tests', files.map(fileSection)),
  ];
});
