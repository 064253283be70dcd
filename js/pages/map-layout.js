'use strict';
// Fits all screens into a rectangle. Each stands in a column beyond that of the screen before it on its route, and a
// line of columns that is too long turns back on a band below.
/* exported layOut */

/**
 * @typedef {object} Layout In pixels.
 * @property {Map<Place, {x: number, y: number}>} centres
 * @property {{width: number, height: number}} card
 * @property {{width: number, height: number}} cell A card with the space around it.
 * @property {number} height
 * @property {keyof CAPTIONS} captions
 */

/** The room that each takes from a card, and the least card that it suits. */
const CAPTIONS = {
  around: { width: 0, height: 52, leastWidth: 72, leastHeight: 84 },
  beside: { width: 84, height: 0, leastWidth: 108, leastHeight: 52 },
  none: { width: 0, height: 0, leastWidth: 0, leastHeight: 0 },
};
const LARGEST_CARD = 280;
/** The share of a column that is left to the lines. */
const GUTTER = 0.15;
/** What a picture's size is worth where a depth takes several columns, or the columns several bands. */
const WORTH_WHEN_FOLDED = 0.6;
/** A picture that is this high is no reason to fold. */
const LEGIBLE_PICTURE = 110;

/** By depth, with each screen's children together. @type {(places: Place[]) => Place[][]} */
function layersOf(places) {
  /** @type {(parent?: Place) => Place[]} */
  const childrenOf = (parent) => places.filter((place) => place.parent === parent);
  const layers = [];
  for (let layer = childrenOf(); layer.length > 0; layer = layer.flatMap(childrenOf)) layers.push(layer);
  return layers;
}

/**
 * The grid that gives the largest pictures. Nothing if there is no room for the captions.
 * @param {Place[][]} layers
 * @param {{width: number, height: number, aspect: number}} room
 * @param {keyof CAPTIONS} captions
 */
function bestGrid(layers, { width, height, aspect }, captions) {
  const caption = CAPTIONS[captions];
  const widest = Math.max(...layers.map((layer) => layer.length));
  let best;
  for (let rows = widest; rows > 0; rows--) {
    const allColumns = layers.reduce((sum, layer) => sum + Math.ceil(layer.length / rows), 0);
    for (let bands = 1; bands <= allColumns; bands++) {
      const columns = Math.ceil(allColumns / bands);
      const cardWidth = Math.min((width / columns) * (1 - GUTTER), LARGEST_CARD);
      const gap = Math.min(12, height / rows / bands / 8);
      const cardHeight = height / rows / bands - gap;
      const picture = Math.min((cardWidth - caption.width) / aspect, cardHeight - caption.height, LARGEST_CARD);
      const card = { width: captions === 'none' ? picture * aspect : cardWidth, height: picture + caption.height };
      if (card.width < caption.leastWidth || card.height < caption.leastHeight) continue;
      const folds = Number(rows < widest) + Number(bands > 1);
      const worth = (folds > 0 ? Math.min(picture, LEGIBLE_PICTURE) : picture) * WORTH_WHEN_FOLDED ** folds;
      if (!best || worth > best.worth) best = { worth, rows, columns, card, gap, captions };
    }
  }
  return best;
}

/** `aspect` is a picture's width over its height. @type {(places: Place[], room: Parameters<bestGrid>[1]) => Layout} */
function layOut(places, room) {
  const layers = layersOf(places);
  const captioned = [bestGrid(layers, room, 'around') ?? [], bestGrid(layers, room, 'beside') ?? []].flat();
  const grid = captioned.sort((a, b) => b.worth - a.worth)[0] ?? bestGrid(layers, room, 'none');
  const { rows, columns, card, gap, captions } = grid;
  const cell = { width: Math.min(room.width / columns, card.width * 2), height: card.height + gap };
  /** @type {Layout['centres']} */
  const centres = new Map();
  const rowOf = new Map();
  let [column, height] = [0, 0];
  for (const waiting of layers) {
    for (; waiting.length > 0; column++) {
      const band = Math.floor(column / columns);
      const across = band % 2 === 0 ? column % columns : columns - 1 - (column % columns);
      let row = -1;
      const members = waiting.splice(0, rows);
      for (const [index, place] of members.entries()) {
        // As level with its parent as those above it and below it allow.
        row = Math.min(Math.max(row + 1, rowOf.get(place.parent) ?? 0), rows - members.length + index);
        rowOf.set(place, row);
        centres.set(place, { x: (across + 0.5) * cell.width, y: (band * rows + row + 0.5) * cell.height });
        height = Math.max(height, (band * rows + row + 1) * cell.height);
      }
    }
  }
  return { centres, card, cell, height, captions };
}
