'use strict';
// What a player could try on the screen as it is now.

const { isDesktop } = require('../device/input.js');
const { localStorage } = require('../device/local-storage.js');
const { Device, inputBox } = require('../device/system.js');
const senses = require('../creator/senses.js');
const { Aim, Dice } = require('./aim.js');
const { keyCodeOf } = require('./keys.js');
const { ancestryOf, pathOf } = require('./nodes.js');
const { activeMatches } = require('./queries.js');
const { touchPoint, whyOutOfReach, whyUnseen, whyUntouchable, windowBox } = require('./reach.js');

/**
 * @typedef {import('../creator/engine').Engine} Engine
 * @typedef {import('../creator/engine').Point} Point
 * @typedef {import('./actions.js').Action} Action
 * @typedef {import('./survey.js').Part} Part
 *
 * @typedef {{tap?: number, drag?: number, fingers?: number}} Costs
 *
 * @typedef {object} Offer One thing to try.
 * @property {string} label Short, and different from the screen's other offers.
 * @property {number} cost How many tries of a button are as promising as one of this.
 * @property {'button' | 'play' | 'wait' | 'phone'} kind Play is worth doing over and over. What is done to the phone is no input.
 * @property {(dice: Dice) => Action[] | undefined} plan One move, which leaves no finger or key down. Nothing if it can no longer be made.
 * @property {(dice: Dice, tries: number) => number} [frames] Those to play afterwards, if they are not the usual.
 */

const WAITING_FRAMES = 600;
/** A list's rows mostly do the same. */
const MOST_BUTTONS_OF_A_KIND = 3;
const LEAST_CELLS = 6;
const MOST_EXAMINED_OF_A_KIND = 40;
const USUAL_KEYS = ['left', 'right', 'up', 'down', 'a', 'd', 'w', 's', 'space', 'enter', 'escape'];
const TEXTS = ['Ada', '12', ''];
const HOUR_MS = 3_600_000;

/** @type {(label: string, cost: number, kind: Offer['kind'], plan: Offer['plan'], more?: Partial<Offer>) => Offer} */
const offer = (label, cost, kind, plan, more) => ({ label, cost, kind, plan, ...more });

/** A name that is empty or has a slash cannot stand in a path. @type {(engine: Engine, part: Part) => import('./queries.js').Step[] | undefined} */
function locatorOf(engine, { node }) {
  for (const step of /** @type {import('./queries.js').Step[]} */ ([
    { kind: 'locator', value: pathOf(engine, node) },
    { kind: 'getByName', value: engine.name(node) },
  ])) {
    const matches = step.value ? activeMatches([step]) : [];
    const index = matches.indexOf(node);
    if (index >= 0) return matches.length > 1 ? [step, { kind: 'nth', value: index }] : [step];
  }
  return undefined;
}

/** @type {(engine: Engine, node: Part['node']) => Part['node'] | undefined} */
const listAround = (engine, node) => ancestryOf(engine, node).find((member) => engine.scroller(member));

/** Whether a player can bring it into sight. @type {(aim: Aim, part: Part) => boolean} */
function isDownAList(aim, { node }) {
  const list = whyOutOfReach(node) && listAround(aim.engine, node);
  const part = list && aim.receivers.find((each) => each.node === list);
  return Boolean(part && aim.middleOf(part, new Dice(0)));
}

/** By its locator where that works, since a test then reads well and outlasts a new layout. @type {(aim: Aim, part: Part, dice: Dice) => Action[] | undefined} */
function tapOn(aim, part, dice) {
  if (!aim.isThere(part)) return undefined;
  const steps = locatorOf(aim.engine, part);
  const isInReach = aim.reaches(part, touchPoint(part.node));
  if (steps && (isInReach ? !whyUntouchable(part.node) : isDownAList(aim, part)))
    return [{ type: 'tapLocator', steps }];
  // Unless it is transparent, it has been covered or disabled since the look.
  if (isInReach && !whyUnseen(part.node) && steps) return undefined;
  if (steps && isInReach && !whyOutOfReach(part.node)) return [{ type: 'tap', target: { locator: steps } }];
  const point = aim.middleOf(part, dice);
  return point && [{ type: 'tap', target: aim.asTarget(point) }];
}

/**
 * A tap on the button where a move begins or ends, which may do all that the move did.
 * @type {(engine: Engine, survey: import('./survey.js').Survey, actions: any[]) => Action[] | undefined}
 */
exports.asTapOnButton = function asTapOnButton(engine, survey, actions) {
  const aim = new Aim(engine, survey);
  const points = actions.flatMap(({ target, from, to }) => [target, from, to]).filter((point) => point && 'x' in point);
  const button = aim.receivers.find(
    (part) => engine.hasRole(part.node, 'button') && points.some((point) => aim.reaches(part, engine.toWindow(point))),
  );
  return button && tapOn(aim, button, new Dice(0));
};

/**
 * The ways to play in an area, which is a kind of node or else the whole screen.
 * @type {(aim: Aim, name: string, parts: Part[] | undefined, costs: Costs, named: Set<string>) => Offer[]}
 */
function playIn(aim, name, parts, costs, named) {
  /** @param {Dice} dice */
  function begin(dice) {
    const area = parts && dice.pick(parts.filter(aim.isThere));
    if (parts && !area) return undefined;
    const isPiece = area && parts.length > 1 && dice.share() < 0.8;
    const piece = isPiece || dice.share() < 0.3 ? undefined : aim.pieceIn(area, dice);
    const point = piece?.point ?? (isPiece ? aim.middleOf(area, dice) : aim.anywhereOn(area, dice));
    return point && { point, part: piece?.part ?? area };
  }
  /** @type {(verb: string, cost: number, make: (from: Point, dice: Dice, part?: Part) => Action[]) => Offer} */
  const play = (verb, cost, make) =>
    offer(`${verb} ${name}`, cost, 'play', (dice) => {
      const start = begin(dice);
      return start && make(start.point, dice, start.part);
    });
  /** @type {(point: Point, frames?: number) => Action} */
  const tap = (point, frames) => ({ type: 'tap', target: aim.asTarget(point), frames });
  /** @type {(from: Point, dice: Dice, part?: Part) => Point} */
  const destination = (from, dice, part) => {
    const other = dice.share() < 0.7 && part && (aim.partnerOf(part, dice) ?? aim.pieceIn(undefined, dice)?.point);
    return other || aim.awayFrom(from, dice);
  };
  /** @type {(id: number, from: Point, to: Point, frames: number) => Action[]} */
  const slide = (id, from, to, frames) => [
    { type: 'touch.down', target: aim.asTarget(from), id },
    { type: 'touch.move', target: aim.asTarget(to), id, frames },
  ];
  const offers = [
    play('tap around', costs.tap ?? 0, (from, dice, part) => {
      const partner = part && dice.share() < 0.7 && aim.partnerOf(part, dice);
      return partner ? [tap(from), tap(partner)] : [tap(from, dice.pick([undefined, undefined, undefined, 15, 70]))];
    }),
    play('drag on', costs.drag ?? 0, (from, dice, part) => {
      const [to, frames] = [destination(from, dice, part), dice.pick([2, 4, 10])];
      if (dice.share() < 0.8) return [{ type: 'swipe', from: aim.asTarget(from), to: aim.asTarget(to), frames }];
      // The finger stays there for a while, as on a joystick.
      const stay = /** @type {const} */ ({ type: 'touch.move', target: aim.asTarget(to), frames: dice.pick([20, 60]) });
      return [...slide(0, from, to, frames), stay, { type: 'touch.up' }];
    }),
    play('use two fingers on', isDesktop ? 0 : (costs.fingers ?? 0) / (named.has('fingers') ? 4 : 1), (from, dice) => {
      const second = aim.awayFrom(from, dice);
      return [
        ...slide(0, from, aim.awayFrom(from, dice), 4),
        ...slide(1, second, aim.awayFrom(second, dice), 10),
        { type: 'touch.up', id: 1 },
        { type: 'touch.up' },
      ];
    }),
  ];
  if (parts && parts.length > 2) {
    /** @type {(verb: string, cost: number, make: (from: Point, to: Point) => Action[]) => Offer} */
    const pair = (verb, cost, make) =>
      offer(`${verb} ${name}`, cost, 'play', (dice) => {
        const ends = aim.pairAmong(parts, dice);
        return ends && make(ends[0], ends[1]);
      });
    offers.push(
      pair('tap pairs of', costs.tap ?? 0, (from, to) => [tap(from), tap(to)]),
      pair('join pairs of', costs.drag ?? 0, (from, to) => [
        { type: 'swipe', from: aim.asTarget(from), to: aim.asTarget(to), frames: 2 },
      ]),
    );
  }
  return offers.filter(({ cost }) => cost > 0);
}

/** @type {(aim: Aim, name: string, parts: Part[]) => Offer[]} */
function mouseOn(aim, name, parts) {
  /** @type {(verb: string, make: (target: Point, dice: Dice) => Action[]) => Offer} */
  const point = (verb, make) =>
    offer(`${verb} ${name}`, 4, 'button', (dice) => {
      const part = dice.pick(parts.filter(aim.isThere));
      const place = part && aim.anywhereOn(part, dice);
      return place && make(aim.asTarget(place), dice);
    });
  const [{ node }] = parts;
  // The engine's own controls listen to the mouse too.
  if (aim.engine.isInteractable(node) !== undefined || aim.engine.hasRole(node, 'blocker')) return [];
  return [
    senses.listensFor(node, 'pointing') && point('point at', (target) => [{ type: 'mouse.move', target, frames: 5 }]),
    senses.listensFor(node, 'clicks') &&
      point('right-click', (target) => [{ type: 'mouse.click', target, button: 'right' }]),
    senses.listensFor(node, 'wheel') &&
      point('turn the wheel on', (target, dice) => [
        { type: 'mouse.move', target },
        { type: 'mouse.wheel', deltaX: 0, deltaY: dice.pick([-360, 360]) },
      ]),
  ].flatMap((each) => each || []);
}

/** What each way of playing costs on a kind of node. One that is left out is not offered. @type {(aim: Aim, parts: Part[]) => Costs} */
function costsOn({ engine }, parts) {
  const [{ node }] = parts;
  const hasScript = engine.components(node).some(senses.isGamesOwn);
  if (engine.scroller(node)) return { drag: 5 };
  if (engine.hasRole(node, 'edit box')) return {};
  if (engine.value(node) !== undefined) return { drag: 3 };
  // So many buttons of one kind are the cells of a board.
  if (engine.hasRole(node, 'button') && parts.length >= LEAST_CELLS && !listAround(engine, node))
    return { tap: 0.8, drag: 1 };
  if (engine.hasRole(node, 'button') || engine.hasRole(node, 'blocker')) return hasScript ? { drag: 8 } : {};
  return senses.listensFor(node, 'drags') ? { tap: 1.5, drag: 1, fingers: 6 } : { tap: 1.2, drag: 4 };
}

/** For the nodes of one kind that a finger can reach. @type {(aim: Aim, name: string, parts: Part[], named: Set<string>) => Offer[]} */
function offersOn(aim, name, parts, named) {
  const { engine } = aim;
  const [{ node }] = parts;
  const isButton = engine.hasRole(node, 'button') || engine.hasRole(node, 'edit box');
  const isBackdrop = !isButton && (engine.hasRole(node, 'blocker') || engine.scroller(node));
  const cost = isBackdrop ? (engine.components(node).some(senses.isGamesOwn) ? 4 : 12) : 1;
  const paths = parts.slice(0, isButton ? MOST_BUTTONS_OF_A_KIND : 1).map((part) => pathOf(engine, part.node));
  const offers = paths.map((path, index) => {
    const label = `tap ${path}${paths.indexOf(path) < index ? ` #${index + 1}` : ''}`;
    return offer(label, cost * (1 + index / 2), 'button', (dice) => tapOn(aim, parts[index], dice));
  });
  if (isButton && parts.length > paths.length)
    offers.push(offer(`tap any ${name}`, 1.5, 'button', (dice) => tapOn(aim, dice.pick(parts), dice)));
  if (engine.value(node) !== undefined && !isButton) {
    offers.push(
      offer(`set ${name}`, 0.5, 'button', (dice) => {
        const point = aim.isThere(parts[0]) ? aim.anywhereOn(parts[0], dice) : undefined;
        return point && [{ type: 'tap', target: aim.asTarget(point) }];
      }),
    );
  }
  offers.push(...playIn(aim, name, parts, costsOn(aim, parts), named));
  return isDesktop ? offers.concat(mouseOn(aim, name, parts)) : offers;
}

/** Things that can be dragged often do something when they meet. @type {(aim: Aim, parts: Part[]) => Offer} */
function gather(aim, parts) {
  /** @type {Point | undefined} */
  let heap;
  return offer('drag things together', 1, 'play', (dice) => {
    const { width, height } = windowBox();
    const there = parts.filter(aim.isThere).filter(({ node }) => !heap || !aim.engine.hitTest(node, heap));
    if (there.length === 0) return undefined;
    const middle = { x: width * (0.4 + 0.2 * dice.share()), y: height * (0.4 + 0.2 * dice.share()) };
    const to = (heap ??= dice.share() < 0.5 ? middle : aim.engine.centre(dice.pick(there).node));
    const from = aim.middleOf(dice.pick(there), dice);
    return from ? [{ type: 'swipe', from: aim.asTarget(from), to: aim.asTarget(to), frames: 4 }] : [];
  });
}

/** @param {string} key */
function isKey(key) {
  try {
    return keyCodeOf(key) > 0;
  } catch {
    return false;
  }
}

/** @param {Set<string>} named */
function offersOfKeys(named) {
  if (!named.has('keys') && !senses.hearsKeys()) return [];
  const own = [...named].flatMap((name) => /^key (.+)/.exec(name)?.[1] ?? []).filter(isKey);
  const keys = (own.length > 0 ? own : USUAL_KEYS).filter((key) => key !== 'back');
  const cost = senses.hearsKeys() ? 0.5 : 3;
  /** @type {Offer['plan']} */
  const hold = (dice) => {
    const [key, other] = [dice.pick(keys), dice.pick(keys)];
    const press = /** @type {const} */ ({ type: 'press', key, frames: dice.pick([2, 6, 15, 30, 60]) });
    if (other === key || dice.share() < 0.6) return [press];
    return [{ type: 'keyboard.down', key: other }, press, { type: 'keyboard.up', key: other }];
  };
  return [
    offer('press back', own.includes('back') ? 3 : 8, 'button', () => [{ type: 'press', key: 'back' }]),
    ...(keys.length > 0 ? [offer('hold keys', cost, 'play', hold)] : []),
  ];
}

/** @type {(aim: Aim, named: Set<string>) => Offer[]} */
function offersOnAnyScreen(aim, named) {
  const offers = [
    offer('wait', 2.5, 'wait', () => [], {
      frames: (dice, tries) => WAITING_FRAMES / (tries > 0 ? dice.pick([1, 4, 4]) : 1),
    }),
    ...(aim.anywhereOn(undefined, new Dice(0))
      ? playIn(aim, 'the screen', undefined, { tap: 4, drag: 4, fingers: 16 }, named)
      : []),
    ...offersOfKeys(named),
    offer('go to the background and back', 10, 'phone', () => [{ type: 'pause' }, { type: 'resume' }]),
    offer(
      'launch again later',
      localStorage.length > 0 ? 7 : 14,
      'phone',
      (dice) => [{ type: 'restart', after: dice.pick([1, 25, 25]) * HOUR_MS }],
      {
        frames: () => 180,
      },
    ),
  ];
  if (named.has('tilt') && !isDesktop) {
    offers.push(
      offer('tilt', 1, 'play', (dice) => [
        { type: 'tilt', x: dice.pick([-1, -0.3, 0, 0.3, 1]), y: dice.pick([-1, 0, 1]) },
      ]),
    );
  }
  const { isCutOff } = require('native:network');
  if (isCutOff() || Device.getNetworkType() > 0)
    offers.push(
      offer(`go ${isCutOff() ? 'online' : 'offline'}`, 8, 'phone', () => [{ type: 'setOffline', on: !isCutOff() }]),
    );
  return offers;
}

/**
 * A screen is told from others by its scene and by what can be touched on it.
 * @param {Engine} engine
 * @param {import('./survey.js').Survey} survey
 * @param {Set<string>} named The inputs that the game's scripts speak of.
 * @returns {{touchable: string[], offers: Offer[]}}
 */
exports.findOffers = function findOffers(engine, survey, named) {
  if (inputBox.open) {
    const offers = TEXTS.map((text) => offer(`type "${text}"`, 1, 'button', () => [{ type: 'type', text }]));
    return { touchable: ['the keyboard'], offers };
  }
  const aim = new Aim(engine, survey);
  /** @param {Part} part */
  const listens = ({ node }) =>
    senses.listensFor(node, 'touches') ||
    (isDesktop && (senses.listensFor(node, 'clicks') || senses.listensFor(node, 'pointing')));
  /** @param {Part} part */
  const isTouchable = (part) =>
    engine.isInteractable(part.node) !== false && (aim.middleOf(part, new Dice(0)) || isDownAList(aim, part));
  /** @type {ReturnType<typeof findOffers>} */
  const found = { touchable: [], offers: [] };
  /** @type {Part[]} */
  const draggable = [];
  for (const kind of survey.byKind.values()) {
    const parts = kind.filter(listens).slice(0, MOST_EXAMINED_OF_A_KIND).filter(isTouchable);
    if (parts.length === 0) continue;
    const name = pathOf(engine, parts[0].node).replace(/\d+/g, '');
    found.touchable.push(name);
    if (costsOn(aim, parts).fingers) draggable.push(parts[0]);
    found.offers.push(...offersOn(aim, name, parts, named));
  }
  if (draggable.length > 2) found.offers.push(gather(aim, draggable));
  if (found.offers.some(({ kind, cost }) => kind === 'play' && cost <= 1.5))
    found.offers.push(
      offer('wait for minutes', 5, 'wait', () => [], { frames: (_, tries) => [7200, 10800][tries] ?? WAITING_FRAMES }),
    );
  // An empty scene can only be waited in.
  found.offers.push(...offersOnAnyScreen(aim, named).filter(({ kind }) => kind === 'wait' || survey.parts.length > 0));
  return found;
};
