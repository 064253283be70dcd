'use strict';
// Where the particles of a system are now. Each one's chances follow from its number, so none is kept between pictures, and
// the game's own random numbers are not used up.

const { QUAD } = require('../../../draw/drawing.js');
const { channelsOf } = require('../../picture.js');
const { emitterOf } = require('../particles.js');
const { worldMatrixOf } = require('./effects.js');

const [FREE, GROUPED] = [0, 2];
const BY_GRAVITY = 0;
/** An end size or radius of this value means no change. */
const UNCHANGED = -1;
const RADIANS = Math.PI / 180;
const MOST_PARTICLES = 5000;
const MOST_STEPS = 120;

/** Gives numbers from -1 to 1. @param {number} seed */
function chancesFor(seed) {
  let count = seed * 64;
  return () => {
    const mixed = Math.imul(++count ^ (count >>> 15), 0x2c1b3c6d);
    const twice = Math.imul(mixed ^ (mixed >>> 12), 0x297a2d39);
    return Math.imul(twice ^ (twice >>> 15), 0x85ebca6b) / 2 ** 31;
  };
}

/** @type {(system: any, vary: (name: string) => number, start: number[], angle: number, age: number) => number[]} */
function flyByGravity(system, vary, [x, y], angle, age) {
  const [speed, outward, sideways] = ['speed', 'radialAccel', 'tangentialAccel'].map(vary);
  let [speedX, speedY] = [Math.cos(angle) * speed, Math.sin(angle) * speed];
  const steps = Math.min(Math.ceil(age * 60), MOST_STEPS);
  for (let step = 0; step < steps; step++) {
    const distance = Math.hypot(x, y) || 1;
    speedX += (((x * outward - y * sideways) / distance + system.gravity.x) * age) / steps;
    speedY += (((y * outward + x * sideways) / distance + system.gravity.y) * age) / steps;
    x += (speedX * age) / steps;
    y += (speedY * age) / steps;
  }
  return [x, y];
}

/** `share` is how much of its life it has had. @typedef {{birth: number, age: number, share: number, chance: () => number}} Life */

/** @type {(system: any) => Life[]} */
function livesOf(system) {
  const { age, emitted } = emitterOf(system._simulator);
  const { emissionRate, life, lifeVar } = system;
  // A system that is full emits only as fast as its particles die, but it first fills up at its own rate.
  const most = Math.min(system.totalParticles, MOST_PARTICLES);
  const lap = Math.max(most / emissionRate, life);
  const lives = [];
  for (let place = 0; place < most && system._renderSpriteFrame?.uv?.length > 0; place++) {
    const laps = Math.floor((emitted - (place + 1) / emissionRate) / lap);
    const birth = (place + 1) / emissionRate + laps * lap;
    const chance = chancesFor(laps * most + place);
    const share = (age - birth) / Math.max(life + lifeVar * chance(), 0.001);
    if (laps >= 0 && share < 1) lives.push({ birth, age: age - birth, share, chance });
  }
  return lives;
}

/** @param {any} system */
exports.countParticles = (system) => livesOf(system).length;

/** @type {(system: any, life: Life, turn: number) => {x: number, y: number, size: number, spin: number, color: number[]}} */
function particleAt(system, { age, share, chance }, turn) {
  const vary = (/** @type {string} */ name) => system[name] + system[`${name}Var`] * chance();
  /** @type {(from: number, to: number) => number} */
  const between = (from, to) => from + (to - from) * share;
  /** @param {string} name */
  const changing = (name) =>
    system[`end${name}`] === UNCHANGED ? vary(`start${name}`) : between(vary(`start${name}`), vary(`end${name}`));
  const [firstColor, lastColor] = ['startColor', 'endColor'].map((name) => {
    const spread = channelsOf(system[`${name}Var`]);
    return channelsOf(system[name]).map((part, at) => Math.min(Math.max(part + spread[at] * chance(), 0), 255));
  });
  const angle = vary('angle') * RADIANS + turn;
  const start = ['x', 'y'].map((axis) => system.sourcePos[axis] + system.posVar[axis] * chance());
  const [radius, orbit] = [changing('Radius'), angle + vary('rotatePerS') * RADIANS * age];
  const [x, y] =
    system.emitterMode === BY_GRAVITY
      ? flyByGravity(system, vary, start, angle, age)
      : [-Math.cos(orbit) * radius, -Math.sin(orbit) * radius];
  const spin = system.rotationIsDir ? angle : -between(vary('startSpin'), vary('endSpin')) * RADIANS;
  return {
    x,
    y,
    size: Math.max(changing('Size'), 0),
    spin,
    color: firstColor.map((part, at) => between(part, lastColor[at])),
  };
}

/** @type {(system: any) => import('../../../draw/list').Geometry} */
exports.particleGeometry = function particleGeometry(system) {
  const { trail } = emitterOf(system._simulator);
  const { node, positionType } = system;
  const world = worldMatrixOf(node);
  const turn =
    positionType === GROUPED ? 0 : positionType === FREE ? Math.atan2(world[1], world[0]) : node.angle * RADIANS;
  const uvs = system._renderSpriteFrame?.uv;
  const aspect = system._aspectRatio || 1;
  /** @type {import('../../../draw/list').Vertex[]} */
  const vertices = [];
  for (const life of livesOf(system)) {
    const particle = particleAt(system, life, turn);
    const behind = trail.filter((point) => point.age <= life.birth).pop() ?? trail[0] ?? { x: world[12], y: world[13] };
    const origin = positionType === GROUPED ? { x: 0, y: 0 } : positionType === FREE ? behind : node;
    const [cos, sin] = [Math.cos(particle.spin), Math.sin(particle.spin)];
    for (let corner = 0; corner < 4; corner++) {
      const x = ((corner % 2) - 0.5) * particle.size * Math.min(aspect, 1);
      const y = (((corner >> 1) - 0.5) * particle.size) / Math.max(aspect, 1);
      vertices.push([
        origin.x + particle.x + x * cos - y * sin,
        origin.y + particle.y + x * sin + y * cos,
        0,
        uvs[2 * corner],
        uvs[2 * corner + 1],
        ...particle.color,
      ]);
    }
  }
  return {
    indices: Array.from({ length: vertices.length / 4 }, (_, quad) => QUAD.map((corner) => 4 * quad + corner)).flat(),
    vertexAt: (index) => vertices[index],
    matrix: positionType === GROUPED ? world : positionType === FREE ? undefined : worldMatrixOf(node.parent),
  };
};
