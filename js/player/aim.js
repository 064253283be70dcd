'use strict';
// Where a player who does not know the rules would put a finger.

const senses = require('../creator/senses.js');
const { masksOver, windowBox } = require('./reach.js');

/**
 * @typedef {import('../creator/engine').Engine} Engine
 * @typedef {import('../creator/engine').Point} Point
 * @typedef {import('../creator/engine').Box} Box
 * @typedef {import('./survey.js').Part} Part
 */

const TRIES = 12;
/** How many pieces are weighed as the partner of one. */
const MOST_COMPARED = 100;
const MOST_PARTS_IN_A_LOOK = 12;

/** The same seed gives the same numbers. They are not the game's, whose own must not be disturbed. */
class Dice {
  /** @param {number} seed */
  constructor(seed) {
    this.state = seed;
  }

  /** From 0 to below 1. */
  share() {
    this.state = (this.state + 0x9e3779b9) | 0;
    const mixed = Math.imul(this.state ^ (this.state >>> 16), 0x21f0aaad);
    return (Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97) >>> 0) / 2 ** 32;
  }

  /** @type {<Item>(items: Item[]) => Item} */
  pick(items) {
    return items[Math.floor(this.share() * items.length)];
  }
}

/** @type {(box: Box, point: Point) => boolean} */
const holds = (box, { x, y }) =>
  x > box.x + 1 && x < box.x + box.width - 1 && y > box.y + 1 && y < box.y + box.height - 1;

/** As the game's touch handlers see it, which is how a test gives a point. @type {(engine: Engine, point: Point) => Point} */
function asTarget(engine, { x, y }) {
  const [origin, unit] = [engine.toWindow({ x: 0, y: 0 }), engine.toWindow({ x: 1, y: 1 })];
  /** @type {(offset: number, scale: number) => number} */
  const inUnits = (offset, scale) => Number((offset / scale).toFixed(Math.abs(scale) > 2 ? 2 : 0));
  return { x: inUnits(x - origin.x, unit.x - origin.x), y: inUnits(y - origin.y, unit.y - origin.y) };
}

/** Points are in window pixels. */
class Aim {
  /**
   * @param {Engine} engine
   * @param {import('./survey.js').Survey} survey
   */
  constructor(engine, survey) {
    this.engine = engine;
    this.survey = survey;
    this.receivers = survey.parts.filter(({ node }) => engine.takesTouches(node)).reverse();
    /** @type {Map<Part | undefined, Part[][]>} */
    this.pieces = new Map();
  }

  /** The game may have played on since the survey. @param {Part} part */
  isThere = ({ node }) => !this.engine.isDestroyed(node) && this.engine.isActiveInScene(node);

  /**
   * Whether a touch at the point is on the screen and gets past all that lies over the part. With no part, it must get
   * past every node.
   * @type {(part: Part | undefined, point: Point) => boolean}
   */
  reaches(part, point) {
    const { engine } = this;
    /** @param {Part} each */
    const isHit = ({ node }) =>
      engine.hitTest(node, point) && masksOver(node).every((mask) => engine.hitTest(mask, point));
    if (!holds(windowBox(), point) || (part && !isHit(part))) return false;
    for (const other of this.receivers) {
      if (part && other.index <= part.index) break;
      const isOwn = part && other.index < part.end;
      if (this.isThere(other) && (!isOwn || engine.isInteractable(other.node) !== undefined) && isHit(other))
        return false;
    }
    return true;
  }

  /** A point that reaches the part, or anywhere on the screen. @type {(part: Part | undefined, dice: Dice) => Point | undefined} */
  anywhereOn(part, dice) {
    const screen = windowBox();
    const box = part ? this.engine.bounds(part.node) : screen;
    /** @type {(start: number, size: number, most: number) => number} */
    const along = (start, size, most) =>
      Math.max(start, 0) + dice.share() * (Math.min(start + size, most) - Math.max(start, 0));
    for (let tried = 0; tried < TRIES; tried++) {
      const point = { x: along(box.x, box.width, screen.width), y: along(box.y, box.height, screen.height) };
      if (this.reaches(part, point)) return point;
    }
    return undefined;
  }

  /** Its middle if that will do. @type {(part: Part, dice: Dice) => Point | undefined} */
  middleOf(part, dice) {
    const middle = this.engine.centre(part.node);
    return this.reaches(part, middle) ? middle : this.anywhereOn(part, dice);
  }

  /**
   * By kind, what a game may have a finger find in an area: the things that it has several of, and those with a script.
   * @param {Part} [area]
   */
  piecesIn(area) {
    const { engine, survey } = this;
    const known = this.pieces.get(area);
    if (known) return known;
    const box = area && engine.bounds(area.node);
    const isPiece = (/** @type {Part[]} */ parts) =>
      engine.isInteractable(parts[0].node) === undefined &&
      engine.text(parts[0].node) === undefined &&
      (parts.length > 2 || engine.components(parts[0].node).some(senses.isGamesOwn));
    const near = [...survey.byKind.values()]
      .map((parts) => parts.filter((part) => part !== area && this.isThere(part)))
      .filter((parts) => parts.length > 0 && isPiece(parts));
    const own = area ? near.filter(([{ index }]) => index > area.index && index < area.end) : [];
    const kinds = own.length > 0 ? own : near.filter((parts) => !box || holds(box, engine.centre(parts[0].node)));
    this.pieces.set(area, kinds);
    return kinds;
  }

  /** @type {(area: Part | undefined, dice: Dice) => {part: Part, point: Point} | undefined} */
  pieceIn(area, dice) {
    for (let tried = 0; tried < TRIES; tried++) {
      const part = dice.pick(dice.pick(this.piecesIn(area)) ?? []);
      const point = part && this.isThere(part) && this.engine.centre(part.node);
      if (point && this.reaches(area, point)) return { part, point };
    }
    return undefined;
  }

  /** The pictures and texts that it is made of. @param {Part} part */
  lookOf({ index, end }) {
    return this.survey.parts
      .slice(index, Math.min(end, index + MOST_PARTS_IN_A_LOOK))
      .filter(this.isThere)
      .map(({ node }) => senses.artOf(node) + (this.engine.text(node) ?? ''))
      .join();
  }

  /** Where another of its kind is, mostly a near one, and mostly one that looks the same. @type {(part: Part, dice: Dice) => Point | undefined} */
  partnerOf(part, dice) {
    const from = this.engine.centre(part.node);
    const others = (this.survey.byKind.get(part.kind) ?? [])
      .filter((other) => other !== part && this.isThere(other))
      .slice(0, MOST_COMPARED);
    const look = dice.share() < 0.7 ? this.lookOf(part) : undefined;
    const alike = look === undefined ? [] : others.filter((other) => this.lookOf(other) === look);
    /** @param {Point} point */
    const distanceTo = ({ x, y }) => Math.hypot(x - from.x, y - from.y);
    const points = (alike.length > 0 ? alike : others)
      .map(({ node }) => this.engine.centre(node))
      .filter((point) => holds(windowBox(), point) && distanceTo(point) > 1)
      .sort((a, b) => distanceTo(a) - distanceTo(b));
    return dice.pick(points.slice(0, dice.pick([1, 4, 4, points.length])));
  }

  /** Two that look the same, mostly near each other. @type {(parts: Part[], dice: Dice) => Point[] | undefined} */
  pairAmong(parts, dice) {
    /** @type {Map<string, Point[]>} */
    const byLook = new Map();
    for (const part of (this.survey.byKind.get(parts[0].kind) ?? []).filter(this.isThere).slice(0, MOST_COMPARED)) {
      const look = this.lookOf(part);
      (byLook.get(look) ?? byLook.set(look, []).get(look))?.push(this.engine.centre(part.node));
    }
    const pairs = [...byLook.values()]
      .flatMap((points) => points.slice(0, 12).flatMap((from, at) => points.slice(at + 1, 12).map((to) => [from, to])))
      .filter((pair) => pair.every((point) => holds(windowBox(), point)));
    /** @param {Point[]} pair */
    const lengthOf = ([from, to]) => Math.hypot(to.x - from.x, to.y - from.y);
    pairs.sort((a, b) => lengthOf(a) - lengthOf(b));
    return dice.pick(pairs.slice(0, dice.pick([3, 10, pairs.length])));
  }

  /** A point some way off, mostly straight up, down or across. @type {(from: Point, dice: Dice) => Point} */
  awayFrom(from, dice) {
    const { width, height } = windowBox();
    const angle = 2 * Math.PI * dice.pick([0, 0.25, 0.5, 0.75, dice.share(), dice.share()]);
    const length = Math.min(width, height) * dice.pick([0.12, 0.25, 0.5]);
    /** @type {(value: number, most: number) => number} */
    const within = (value, most) => Math.min(Math.max(value, 4), most - 4);
    return {
      x: within(from.x + length * Math.cos(angle), width),
      y: within(from.y + length * Math.sin(angle), height),
    };
  }

  /** @param {Point} point */
  asTarget = (point) => asTarget(this.engine, point);
}

module.exports = { Aim, Dice, asTarget };
