'use strict';
// The game's screen on the page of `jsb play`: its picture, the mark of a node, and the pointers and keys on it.
/* global make */
/* exported makeScreen */

/**
 * As app/play/Message.h takes it. A place is in the screen's pixels.
 * @typedef {{type: string, text?: string, id?: number, x?: number, y?: number}} Message
 * @typedef {(message: Message) => void} Send
 */

/** A hand that clicks moves a little too. In the page's pixels. */
const LEAST_DRAG = 4;

/** A letter goes by its place, as games expect of W, A, S and D. @param {KeyboardEvent} event */
const nameOfKey = ({ code, key }) => /^(?:Key|Digit)(.)$/.exec(code)?.[1].toLowerCase() ?? (key === ' ' ? 'Space' : key);

/** @type {(canvas: HTMLCanvasElement, send: Send) => void} */
function passKeys(canvas, send) {
  /** By their codes, since Shift may change a key's name while it is held. @type {Map<string, string>} */
  const held = new Map();
  canvas.addEventListener('keydown', (event) => {
    if (/^(Tab|Control|Meta|Alt|F\d+)$/.test(event.key) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (held.has(event.code)) return;
    held.set(event.code, nameOfKey(event));
    send({ type: 'keyDown', text: nameOfKey(event) });
  });
  canvas.addEventListener('keyup', ({ code }) => {
    if (held.has(code)) send({ type: 'keyUp', text: held.get(code) });
    held.delete(code);
  });
  canvas.addEventListener('blur', () => {
    for (const text of held.values()) send({ type: 'keyUp', text });
    held.clear();
  });
}

/**
 * @typedef {object} Hands
 * @property {Send} send
 * @property {() => string} tool The type of the message that a click sends, or 'touch'.
 * @property {() => void} onToolUsed
 * @property {() => boolean} isPaused
 */

/** @type {(canvas: HTMLCanvasElement, hands: Hands) => void} */
function passPointers(canvas, { send, tool, onToolUsed, isPaused }) {
  /** Those that are down, and where each came down until it has dragged. @type {Map<number, PointerEvent | undefined>} */
  const pressed = new Map();
  /** @param {MouseEvent} event */
  function placeOf({ clientX, clientY }) {
    const box = canvas.getBoundingClientRect();
    return { x: ((clientX - box.x) / box.width) * canvas.width, y: ((clientY - box.y) / box.height) * canvas.height };
  }
  canvas.addEventListener('pointerdown', (event) => {
    if (event.button === 2) send({ type: 'rightClick', ...placeOf(event) });
    if (event.button !== 0) return;
    if (tool() !== 'touch') return (send({ type: tool(), ...placeOf(event) }), onToolUsed());
    canvas.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, event);
    send({ type: 'down', id: event.pointerId, ...placeOf(event) });
  });
  canvas.addEventListener('pointermove', (event) => {
    const id = event.pointerId;
    const start = pressed.get(id);
    if (start && Math.hypot(event.x - start.x, event.y - start.y) < LEAST_DRAG) return;
    if (pressed.has(id)) pressed.set(id, undefined);
    else send({ type: 'point', text: tool(), ...placeOf(event) });
    if (pressed.has(id) || (tool() === 'touch' && !isPaused())) send({ type: 'move', id, ...placeOf(event) });
  });
  for (const type of /** @type {const} */ (['pointerup', 'pointercancel']))
    canvas.addEventListener(type, ({ pointerId: id }) => pressed.delete(id) && send({ type: 'up', id }));
  canvas.addEventListener('pointerleave', () => canvas.parentElement?.classList.add('is-left'));
  canvas.addEventListener('pointerenter', () => canvas.parentElement?.classList.remove('is-left'));
  canvas.addEventListener('contextmenu', (event) => event.preventDefault());
  canvas.addEventListener('wheel', (event) => send({ type: 'wheel', id: event.deltaY, ...placeOf(event) }), {
    passive: true,
  });
}

/** @param {Hands} hands */
function makeScreen(hands) {
  const label = 'The game. Keys go to it, and Tab leaves it.';
  const canvas = /** @type {HTMLCanvasElement} */ (
    make('canvas', { tabindex: '0', role: 'application', 'aria-label': label })
  );
  const mark = /** @type {HTMLElement} */ (make('div', { class: 'pointed', hidden: '' }));
  const element = /** @type {HTMLElement} */ (make('div', { class: 'glass' }, canvas, mark));
  passKeys(canvas, hands.send);
  passPointers(canvas, hands);
  return {
    element,

    /** @param {Blob} jpeg */
    async show(jpeg) {
      const image = await createImageBitmap(jpeg);
      if (canvas.width !== image.width || canvas.height !== image.height) {
        Object.assign(canvas, { width: image.width, height: image.height });
        document.body.style.setProperty('--aspect', String(image.width / image.height));
        document.body.classList.toggle('is-portrait', image.width < image.height);
      }
      canvas.getContext('2d', { alpha: false })?.drawImage(image, 0, 0);
      image.close();
    },

    /** @param {{x: number, y: number, width: number, height: number}} [box] */
    mark(box) {
      mark.hidden = !box;
      if (!box) return;
      const [left, width] = [box.x, box.width].map((pixels) => `${(100 * pixels) / canvas.width}%`);
      const [top, height] = [box.y, box.height].map((pixels) => `${(100 * pixels) / canvas.height}%`);
      Object.assign(mark.style, { left, top, width, height });
    },
  };
}
