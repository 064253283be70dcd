'use strict';
// Works out the shortest route to each screen, and a title that sets it apart.
/* exported placesOf, routeTo, shortWay */

/**
 * @typedef {object} Bearings
 * @property {number} number From 1.
 * @property {Place} [parent] The screen before it on its shortest route.
 * @property {string} way The move that is made there.
 * @property {number} depth How many moves that route has.
 * @property {string[]} traits What sets it apart within its scene.
 * @typedef {Stop & Bearings} Place
 */

/** The end of a node's path says the most. @param {Place} place */
const shortWay = ({ way }) => way.replace(/ \S.*\//, ' ');

/** The places from the route's start to this one. @type {(place: Place) => Place[]} */
function routeTo(place) {
  const route = [place];
  while (route[0].parent) route.unshift(route[0].parent);
  return route;
}

/** Breadth first. A screen to which no exit leads starts a route of its own. @param {Place[]} places */
function findRoutes(places) {
  const found = new Set();
  for (const start of places) {
    if (found.has(start)) continue;
    found.add(start);
    const queue = [start];
    for (const parent of queue) {
      for (const [way, to] of parent.exits) {
        const next = places[to ?? -1];
        if (!next || found.has(next)) continue;
        found.add(next);
        queue.push(Object.assign(next, { parent, way, depth: parent.depth + 1 }));
      }
    }
  }
}

/** A score or a row's number tells nothing. @param {string} feature */
const keyOf = (feature) => feature.replace(/\d+/g, '');

/** @param {Stop} screen */
const wordsOf = ({ texts }) => texts.filter((text) => /\p{L}.*\p{L}/u.test(text)).map((text) => `“${text}”`);

/** The first node of each run of new ones, longest run first: a dialog's root comes before a stray bullet.
 * @type {(nodes: string[], isNew: (node: string) => boolean) => string[]} */
function rootsOfNew(nodes, isNew) {
  /** @type {string[][]} */
  const runs = [[]];
  for (const node of nodes) {
    if (isNew(node)) runs[runs.length - 1].push(node);
    else runs.push([]);
  }
  return runs.sort((a, b) => b.length - a.length).flatMap((run) => run.slice(0, 1));
}

/** The first screen of a scene goes by the scene's name alone. @param {Place[]} places Those of one scene. */
function findTraits(places) {
  const keys = new Map(places.map((place) => [place, new Set([...wordsOf(place), ...place.nodes].map(keyOf))]));
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const key of [...keys.values()].flatMap((own) => [...own])) counts.set(key, (counts.get(key) ?? 0) + 1);
  const spread = (/** @type {string} */ feature) => Number(counts.get(keyOf(feature)));
  /** What it has and the rival lacks, the most telling first. @type {(place: Place, rival: Place) => string[]} */
  function beyond(place, rival) {
    const isNew = (/** @type {string} */ feature) => !keys.get(rival)?.has(keyOf(feature));
    const words = wordsOf(place)
      .filter(isNew)
      .sort((a, b) => spread(a) - spread(b));
    return [...words, ...rootsOfNew(place.nodes, isNew)];
  }
  const [first, ...others] = places;
  const byTitle = new Map([['', first]]);
  for (const place of others) {
    const tried = new Set();
    /** @type {Place | undefined} */
    let rival = place.parent?.scene === place.scene ? place.parent : first;
    while (rival) {
      /** @type {string[]} */
      const contrasts = [...beyond(place, rival), ...beyond(rival, place).map((feature) => `no ${feature}`)];
      const trait = contrasts.find((each) => !tried.has(each));
      tried.add(trait);
      const lastResort = place.parent ? `after ${shortWay(place)} on ${place.parent.number}` : 'again';
      place.traits = [...place.traits.slice(0, 1), trait ?? lastResort];
      rival = trait ? byTitle.get(place.traits.join()) : undefined;
    }
    byTitle.set(place.traits.join(), place);
  }
}

/** @type {(screens: Stop[]) => Place[]} */
function placesOf(screens) {
  /** @type {Place[]} */
  const places = screens.map((screen, index) => ({ ...screen, number: index + 1, way: '', depth: 0, traits: [] }));
  findRoutes(places);
  const nearestFirst = [...places].sort((a, b) => a.depth - b.depth);
  for (const name of new Set(places.map(({ scene }) => scene)))
    findTraits(nearestFirst.filter(({ scene }) => scene === name));
  return places;
}
