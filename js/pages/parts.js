'use strict';
// What every page is built from. Text becomes a text node, so nothing from a game or a test is ever taken for markup.
/* exported countOf, folded, linkedSections, listOf, make, picture, preformatted, section, showPage, slider */

/** @typedef {Node | string | false | undefined | unknown[]} Content An array holds more of it. */

/** @type {(tag: string, attributes: Record<string, string | false>, ...content: Content[]) => Element} */
function make(tag, attributes, ...content) {
  const isDrawing = ['svg', 'line', 'circle', 'path'].includes(tag);
  const element = isDrawing ? document.createElementNS('http://www.w3.org/2000/svg', tag) : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) if (value !== false) element.setAttribute(name, value);
  for (const child of /** @type {any[]} */ (content).flat(Infinity)) if (child) element.append(child);
  return element;
}

/** @type {(count: number, noun: string) => string} */
const countOf = (count, noun) => `${count} ${noun}${count === 1 ? '' : 's'}`;
/** @type {(text: string, kind?: string) => Content} */
const preformatted = (text, kind = '') => text && make('pre', { class: kind }, text);
/** @type {(title: string, content: Content) => Content} */
const folded = (title, content) => content && make('details', {}, make('summary', {}, title), content);
/** @type {(source: string, description: string, kind?: string) => Content} */
const picture = (source, description, kind = '') =>
  source && make('img', { src: source, alt: description, class: kind });
/** @type {(heading: string, items: Content[]) => Content} */
const section = (heading, items) => items.length > 0 && [make('h2', {}, heading), items];

/** @type {(items: Content[], kind?: string) => Content} */
const listOf = (items, kind = '') =>
  items.length > 0 && make('ul', { class: kind }, ...items.map((item) => make('li', {}, item)));

/** Those that have content, after a row of links to them. @param {[id: string, heading: string, content: Content][]} all */
function linkedSections(all) {
  const sections = all.filter(([, , content]) => content);
  return [
    make('nav', {}, ...sections.map(([id, heading]) => make('a', { href: `#${id}` }, heading))),
    sections.map(([id, heading, content]) => [make('h2', { id }, heading), content]),
  ];
}

/** One picture over another, parted where a handle stands. @type {(left: string[], right: string[]) => Element} */
function slider([leftName, left], [rightName, right]) {
  const figure = make(
    'figure',
    { class: 'slider' },
    make('div', { class: 'frame' }, picture(left, leftName), picture(right, rightName, 'actual')),
    make('input', { type: 'range', 'aria-label': `How much of the ${leftName.toLowerCase()} picture is shown` }),
    make('figcaption', {}, `${leftName} on the left, ${rightName.toLowerCase()} on the right`),
  );
  figure.addEventListener('input', (/** @type {any} */ { target }) =>
    figure.setAttribute('style', `--split: ${target.value}%`),
  );
  return figure;
}

/** Shows what `build` makes of the page's data. @param {(data: any) => Content} build */
function showPage(build) {
  document.body.append(make('main', {}, build(JSON.parse(document.getElementById('data')?.textContent ?? ''))));
}
