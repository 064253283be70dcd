'use strict';
// The page of `jsb play`. app/play/Session.h says what comes from the server. It takes these messages:
//
//   next, pause, resume, step, saveStart, restart, backKey, checkScreen     with no field
//   speed, back                                                              id: the speed, or the frame
//   panel, keyDown, keyUp, type                                              text
//   down, move, up                                                           id: the pointer; x, y
//   rightClick, wheel                                                        x, y; id: how far the wheel turns
//   point, tap, checkText, checkVisible                                      id: a row of the tree, or else x, y
/* global make, makeButton, makePanels, makeScreen, showLines, showOptions, showPage */

/**
 * @typedef {object} Status
 * @property {number} frame
 * @property {string} scene
 * @property {string} end Why the game can be played no further.
 * @property {boolean} isPaused
 * @property {number} speed
 * @property {string} notice
 * @property {string} file
 * @property {{frame: number, scene: string}[]} moments Those that have a checkpoint, the oldest first.
 * @property {string} obstacle Why there is no later one.
 */

const SPEEDS = [1, 2, 4, 8, 16];
const FRAMES_IN_A_SECOND = 60;

/** @param {number} frame */
function timeOf(frame) {
  const seconds = Math.floor(frame / FRAMES_IN_A_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** @type {(element: Element, text: string) => void} */
const showText = (element, text) => void (element.textContent === text || (element.textContent = text));

/** The controls of time. @param {Send} send */
function makeClock(send) {
  let isPaused = false;
  let frame = 0;
  const pause = makeButton('Pause', () => send({ type: isPaused ? 'resume' : 'pause' }), { class: 'pause' });
  const [speed, moments] = ['Speed', 'The moment to go back to'].map(
    (label) => /** @type {HTMLSelectElement} */ (make('select', { 'aria-label': label })),
  );
  speed.append(...SPEEDS.map((each) => new Option(`${each}×`, String(each))));
  speed.addEventListener('change', () => send({ type: 'speed', id: Number(speed.value) }));
  function goBack() {
    const chosen = Number(moments.value || -1);
    send({ type: 'back', id: chosen < 0 ? frame - FRAMES_IN_A_SECOND : chosen });
    moments.selectedIndex = 0;
  }
  const element = make(
    'div',
    { class: 'row' },
    [pause, makeButton('Step', () => send({ type: 'step' })), speed],
    makeButton('Restart', () => send({ type: 'restart' }), { title: 'Launch the game again, with its saves' }),
    [makeButton('Go back', goBack, { title: 'Forget all that came after that moment' }), moments],
  );
  return {
    element,
    isPaused: () => isPaused,

    /** @param {Status} status */
    show(status) {
      ({ isPaused, frame } = status);
      showText(pause, isPaused ? 'Resume' : 'Pause');
      if (document.activeElement !== speed) speed.value = String(status.speed);
      /** @type {[number, string][]} */
      const kept = status.moments.map((each) => [each.frame, `to ${timeOf(each.frame)} ${each.scene}`]);
      showOptions(moments, [[-1, 'a little'], ...kept.filter(([at]) => at > 0).reverse(), [0, 'to the start']]);
      if (moments.selectedIndex < 0) moments.selectedIndex = 0;
    },
  };
}

/** The checks. Two of them wait for a click on the screen. @param {Send} send */
function makeTools(send) {
  let tool = 'touch';
  const buttons = Object.entries({ checkText: 'Check text', checkVisible: 'Check visible' }).map(([name, label]) =>
    makeButton(label, () => take(tool === name ? 'touch' : name), { name, title: 'Then click a node on the screen' }),
  );
  /** @param {string} name */
  function take(name) {
    document.body.dataset.tool = tool = name;
    for (const button of buttons) button.ariaPressed = String(button.getAttribute('name') === tool);
  }
  take('touch');
  const screenshot = makeButton('Check screenshot', () => send({ type: 'checkScreen' }));
  return { element: make('div', { class: 'row' }, buttons, screenshot), tool: () => tool, drop: () => take('touch') };
}

/** What a phone has besides its screen. @param {Send} send */
function makePhoneKeys(send) {
  const label = "An edit box's text";
  const text = /** @type {HTMLInputElement} */ (make('input', { placeholder: label, 'aria-label': label }));
  const back = makeButton('Back key', () => send({ type: 'backKey' }));
  const form = make('form', { class: 'row' }, text, make('button', {}, 'Type'), back);
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    send({ type: 'type', text: text.value });
    text.value = '';
  });
  return form;
}

/** @type {(onUpdate: (changes: any, jpeg: Blob) => Promise<void>, onLost: () => void) => Send} */
function connect(onUpdate, onLost) {
  const socket = Object.assign(new WebSocket(`ws://${location.host}${location.pathname}`), {
    binaryType: 'arraybuffer',
  });
  /** @type {Send} */
  const send = (message) => void (socket.readyState === WebSocket.OPEN && socket.send(JSON.stringify(message)));
  socket.addEventListener('open', () => send({ type: 'next' }));
  socket.addEventListener('close', onLost);
  socket.addEventListener('message', ({ data }) => {
    const bytes = new Uint8Array(data);
    const end = bytes.indexOf('\n'.charCodeAt(0));
    const changes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
    // The next one is painted while this one is shown, and waits for it.
    shown = shown.then(() => {
      send({ type: 'next' });
      return onUpdate(changes, new Blob([bytes.subarray(end + 1)])).catch(reportError);
    });
  });
  let shown = Promise.resolve();
  return send;
}

showPage((/** @type {{package: string}} */ data) => {
  const send = connect(show, () => {
    showText(notice, 'The game is open in another tab, or jsb has ended. Reload to carry on here.');
    document.body.classList.add('is-lost');
  });
  const [clock, tools, panels] = [makeClock(send), makeTools(send), makePanels(send)];
  const screen = makeScreen({ send, tool: tools.tool, onToolUsed: tools.drop, isPaused: clock.isPaused });
  const notice = make('p', { class: 'notice', role: 'status' });
  const [time, node, locator] = [make('span', { class: 'time faint' }), make('p', { class: 'faint' }), make('code', {})];
  const [file, code] = [make('h2', {}), make('div', { class: 'lines', tabindex: '0', 'aria-label': 'The recording' })];
  const [omissionCount, omissions] = [make('summary', {}), make('div', { class: 'lines', tabindex: '0' })];
  const undrawn = make('details', { hidden: '' }, omissionCount, omissions);

  /** @param {Status} status */
  function showStatus(status) {
    clock.show(status);
    showText(time, [status.scene, timeOf(status.frame), `frame ${status.frame}`].filter(Boolean).join(' · '));
    showText(file, status.file);
    const end = status.end && `${status.end} Go back to play on.`;
    showText(notice, end || status.notice || (status.obstacle && `There is no checkpoint, since ${status.obstacle}.`));
  }

  /** @type {(changes: any, jpeg: Blob) => Promise<void>} */
  async function show(changes, jpeg) {
    if (jpeg.size > 0) await screen.show(jpeg);
    if (document.body.classList.contains('is-lost')) return;
    if (changes.status) showStatus(changes.status);
    if (changes.code) showLines(code, changes.code);
    if (changes.omissions) {
      showLines(omissions, changes.omissions);
      showText(omissionCount, `Drawn differently from a phone (${changes.omissions.length})`);
      undrawn.toggleAttribute('hidden', changes.omissions.length === 0);
    }
    if ('pointed' in changes) {
      screen.mark(changes.pointed?.box);
      showText(locator, changes.pointed?.locator ?? '');
      showText(node, changes.pointed?.node ?? '');
    }
    panels.show(changes);
  }

  const saveStart = makeButton('Save as start module', () => send({ type: 'saveStart' }));
  return [
    make('header', { class: 'row' }, make('h1', {}, data.package), clock.element, time),
    make('div', { class: 'phone' }, screen.element, makePhoneKeys(send)),
    make('div', { class: 'meant' }, locator, node),
    make(
      'div',
      { class: 'desk' },
      make('section', { class: 'recording' }, make('div', { class: 'row' }, file, saveStart), code, tools.element),
      [notice, panels.element, undrawn],
    ),
  ];
});
