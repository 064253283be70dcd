'use strict';
// The map of a search's screens, and the dialog that shows one of them large.
/* global layOut, make, picture, routeTo, shortWay */
/* exported mapOf, markedPicture, screenLink */

/** The part of the window's height that the map leaves to its heading. */
const ROOM_FOR_HEADING = 90;

/** @type {(place: Place) => string} */
const titleOf = ({ number, scene, traits }) =>
  `${number}. ${scene || 'Unnamed scene'}${traits.length > 0 ? `: ${traits.join(', ')}` : ''}`;

/** Any such button opens its screen. @type {(place: Place, text?: string) => Element} */
const screenLink = (place, text = titleOf(place)) =>
  make('button', { class: 'link', 'data-number': String(place.number) }, text);

/** @type {(source: string, description: string, marked: Blemish[]) => Content} */
function markedPicture(source, description, marked) {
  const marks = marked.map(({ box: { x, y, width, height } }) => {
    const style = `left: ${x * 100}%; top: ${y * 100}%; width: ${width * 100}%; height: ${height * 100}%`;
    return make('span', { class: 'mark', style });
  });
  return source && make('div', { class: 'frame' }, picture(source, description), marks);
}

/** @type {(heading: string, tag: string, items: Content[]) => Content} */
const headedList = (heading, tag, items) =>
  items.length > 0 && [make('h4', {}, heading), make(tag, {}, ...items.map((item) => make('li', {}, item)))];

/** @type {(place: Place, places: Place[], search: Search) => Content} */
function closeUp(place, places, search) {
  const isHere = (/** @type {{screen?: number}} */ { screen }) => screen === place.number - 1;
  const blemishes = search.blemishes.filter(isHere);
  const [start, ...route] = routeTo(place);
  const exits = [...new Set(place.exits.map(([, to]) => to))].map((target) => [
    place.exits.flatMap(([way, to]) => (to === target ? way : [])).join(', '),
    ' → ',
    target === null ? 'the game quits' : screenLink(places[target]),
  ]);
  const turn = (/** @type {number} */ by) => places[(place.number - 1 + by + places.length) % places.length];
  return [
    make(
      'header',
      {},
      make('h3', { id: 'close-up', tabindex: '-1' }, titleOf(place)),
      screenLink(turn(-1), '← Previous'),
      screenLink(turn(1), 'Next →'),
      make('form', { method: 'dialog' }, make('button', { class: 'link' }, 'Close')),
    ),
    make(
      'div',
      { class: 'beside' },
      markedPicture(
        place.picture,
        titleOf(place),
        blemishes.filter((blemish) => !blemish.picture),
      ),
      make(
        'div',
        {},
        headedList(
          'Failures',
          'ul',
          search.failures.filter(isHere).map(({ problem }) => problem.split('\n')[0]),
        ),
        headedList(
          'Warnings',
          'ul',
          blemishes.map(({ message }) => message),
        ),
        headedList('Shortest route', 'ol', [
          ['start at ', screenLink(start)],
          ...route.map((stop) => [`${stop.way} → `, screenLink(stop)]),
        ]),
        headedList('Ways out', 'ul', exits.length > 0 ? exits : ['None was found.']),
      ),
    ),
  ];
}

/** It opens for every `screenLink` on the page. @type {(places: Place[], search: Search) => HTMLDialogElement} */
function dialogFor(places, search) {
  const dialog = /** @type {HTMLDialogElement} */ (make('dialog', { 'aria-labelledby': 'close-up' }));
  document.addEventListener('click', ({ target }) => {
    const number = /** @type {Element} */ (target).closest('[data-number]')?.getAttribute('data-number');
    if (!number) return;
    dialog.replaceChildren(make('div', {}, closeUp(places[Number(number) - 1], places, search)));
    if (!dialog.open) dialog.showModal();
    dialog.querySelector('h3')?.focus();
  });
  dialog.addEventListener('keydown', ({ key }) =>
    dialog.querySelectorAll('button')[['ArrowLeft', 'ArrowRight'].indexOf(key)]?.click(),
  );
  return dialog;
}

/** It runs behind no other card. @type {(from: {x: number, y: number}, to: typeof from, layout: Layout) => string} */
function lineBetween(from, to, { card, cell }) {
  const onward = Math.sign(to.x - from.x);
  const [start, end] = [from.x + (onward * card.width) / 2, to.x - (onward * card.width) / 2];
  if (Math.round(Math.abs(to.x - from.x) / cell.width) === 1) {
    const middle = (start + end) / 2;
    return `M ${start} ${from.y} C ${middle} ${from.y} ${middle} ${to.y} ${end} ${to.y}`;
  }
  const gutter = from.x + ((onward || 1) * (cell.width + card.width)) / 4;
  return `M ${from.x} ${from.y} H ${gutter} V ${to.y - cell.height / 2} H ${to.x} V ${to.y}`;
}

/** @type {(place: Place, search: Search) => HTMLElement} */
function cardOf(place, { failures, blemishes }) {
  const has = (/** @type {{screen?: number}[]} */ all) => all.some(({ screen }) => screen === place.number - 1);
  const state = has(failures) ? 'failure' : has(blemishes) && 'warning';
  const title = `${titleOf(place)}${state ? ` (has a ${state})` : ''}`;
  const card = make(
    'button',
    { class: `screen${state ? ` has-${state}` : ''}`, 'data-number': String(place.number), title, 'aria-label': title },
    picture(place.picture, ''),
    make('span', { class: 'way faint' }, shortWay(place) || 'start'),
    make('span', { class: 'title' }, titleOf(place)),
  );
  return /** @type {HTMLElement} */ (card);
}

/** @type {(places: Place[], search: Search) => Content} */
function mapOf(places, search) {
  const cards = places.map((place) => cardOf(place, search));
  const lines = places.map(() => make('path', {}));
  const map = /** @type {HTMLElement} */ (make('div', { class: 'map' }, make('svg', {}, lines), cards));
  const sample = map.querySelector('img');
  const dialog = dialogFor(places, search);

  function fit() {
    const aspect = sample?.naturalWidth ? sample.naturalWidth / sample.naturalHeight : 1;
    const room = { width: map.clientWidth, height: Math.max(innerHeight - ROOM_FOR_HEADING, 200), aspect };
    const layout = layOut(places, room);
    const { centres, card, height, captions } = layout;
    dialog.style.setProperty('--aspect', String(aspect));
    map.style.height = `${height}px`;
    map.className = `map captions-${captions}`;
    for (const [{ number, parent }, centre] of centres) {
      cards[number - 1].style.cssText =
        `left: ${centre.x}px; top: ${centre.y}px; width: ${card.width}px; height: ${card.height}px`;
      const from = parent && centres.get(parent);
      if (from) lines[number - 1].setAttribute('d', lineBetween(from, centre, layout));
    }
  }
  for (const event of ['load', 'resize']) addEventListener(event, fit);

  for (const place of places) {
    for (const event of ['pointerenter', 'focus']) {
      cards[place.number - 1].addEventListener(event, () => {
        const route = new Set(routeTo(place));
        for (const parts of [cards, lines])
          parts.forEach((part, index) => part.classList.toggle('on-route', route.has(places[index])));
      });
    }
  }
  return [map, dialog];
}
