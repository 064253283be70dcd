'use strict';
// The panels of the page of `jsb play`.
/* global make */
/* exported makeButton, makePanels, showLines, showOptions */

const PANELS = {
  tree: 'Tree',
  log: 'Log',
  requests: 'Requests',
  calls: 'Native calls',
  problems: 'Problems',
  stats: 'Stats',
};

/** @type {(label: string, onClick: () => unknown, attributes?: Record<string, string>) => HTMLElement} */
function makeButton(label, onClick, attributes = {}) {
  const button = /** @type {HTMLElement} */ (make('button', { type: 'button', ...attributes }, label));
  button.addEventListener('click', onClick);
  return button;
}

/** Changes only the lines that differ, which keeps what is selected. A list at its end stays there. @type {(list: Element, lines: string[]) => void} */
function showLines(list, lines) {
  const isAtEnd = list.scrollTop + list.clientHeight >= list.scrollHeight - 4;
  while (list.children.length > lines.length) list.lastElementChild?.remove();
  lines.forEach((line, at) => {
    const row = list.children[at] ?? list.appendChild(make('div', {}));
    if (row.textContent !== line) row.textContent = line;
  });
  if (isAtEnd) list.scrollTop = list.scrollHeight;
}

/** Likewise for a choice. @type {(select: HTMLSelectElement, rows: [value: number, label: string][]) => void} */
function showOptions(select, rows) {
  const chosen = select.value;
  select.length = Math.min(select.length, rows.length);
  rows.forEach(([value, label], at) => {
    const option = select.options[at] ?? select.appendChild(new Option());
    if (option.value !== String(value) || option.textContent !== label) Object.assign(option, { value, text: label });
  });
  if (select.value !== chosen) select.value = chosen;
}

/** @param {Send} send */
function makeTree(send) {
  const select = /** @type {HTMLSelectElement} */ (make('select', { size: '2', 'aria-label': "The scene's nodes" }));
  const about = (/** @type {string} */ type) => () => send({ type, id: Number(select.value) || -1 });
  select.addEventListener('change', about('point'));
  const buttons = [
    makeButton('Tap it', about('tap')),
    makeButton('Check its text', about('checkText')),
    makeButton('Check that it is visible', about('checkVisible')),
  ];
  return { select, element: make('div', { class: 'tree' }, select, make('div', { class: 'row' }, buttons)) };
}

/** @param {Send} send */
function makePanels(send) {
  const names = Object.keys(PANELS);
  const tree = makeTree(send);
  const bodies = names.map((name) => (name === 'tree' ? tree.element : make('div', { class: 'lines', tabindex: '0' })));
  const tabs = Object.values(PANELS).map((label, at) => makeButton(label, () => open(at), { role: 'tab' }));
  const list = make('div', { role: 'tablist', class: 'row' }, tabs);
  const place = make('div', { role: 'tabpanel' });

  /** @param {number} chosen */
  function open(chosen) {
    tabs.forEach((tab, at) =>
      Object.assign(tab, { ariaSelected: `${at === chosen}`, tabIndex: at === chosen ? 0 : -1 }),
    );
    place.ariaLabel = Object.values(PANELS)[chosen];
    place.replaceChildren(bodies[chosen]);
    bodies[chosen].scrollTop = bodies[chosen].scrollHeight;
    send({ type: 'panel', text: names[chosen] });
  }
  list.addEventListener('keydown', (/** @type {any} */ { key, target }) => {
    const way = { ArrowLeft: tabs.length - 1, ArrowRight: 1 }[String(key)];
    if (!way) return;
    const next = (tabs.indexOf(target) + way) % tabs.length;
    open(next);
    tabs[next].focus();
  });
  open(0);

  return {
    element: make('section', { class: 'panels' }, list, place),

    /** @param {Record<string, any>} changes Parts of the view. One that could not be read is no list. */
    show(changes) {
      names.forEach((name, at) => {
        if (!(name in changes)) return;
        const rows = Array.isArray(changes[name]) ? changes[name] : [];
        if (name === 'tree') showOptions(tree.select, rows);
        else showLines(bodies[at], rows);
        if (name !== 'problems') return;
        tabs[at].textContent = rows.length > 0 ? `Problems (${rows.length})` : PANELS.problems;
        tabs[at].classList.toggle('failed', rows.length > 0);
      });
    },
  };
}
