'use strict';
// A Spine atlas: where each image lies on its page.

/**
 * @typedef {object} Region In pixels. The width and the height are those before any turn.
 * @property {string} page
 * @property {number[]} pageSize
 * @property {number[]} xy From the top left of the page.
 * @property {number[]} size
 * @property {number[]} orig The size before empty margins were cut off.
 * @property {number[]} offset Of what is left, from the bottom left of that.
 * @property {number} degrees How far the image was turned, against the clock.
 * @property {string} [lacks] The image that this one stands in for, since the atlas lacks it.
 */

/**
 * A blank line comes before each page. A line with no colon names the page, or a region on it.
 * @param {string} text
 * @returns {Map<string, Region>}
 */
exports.readAtlas = function readAtlas(text) {
  const regions = new Map();
  const plain = text.replace(/\r\n?/g, '\n').trim();
  for (const block of plain.split(/\n\s*\n/)) {
    /** @type {any[]} */
    const entries = [];
    for (const line of block.split('\n')) {
      const [name, values] = line.split(':').map((part) => part.trim());
      if (values === undefined) entries.push({ name });
      else if (entries.length > 0)
        entries[entries.length - 1][name] = values
          .replace('true', '90')
          .split(',')
          .map((value) => Number(value) || 0);
    }
    const [page, ...images] = entries;
    for (const { name, xy = [0, 0], size = [0, 0], orig = size, offset = [0, 0], rotate = [0] } of images) {
      const region = { page: page.name, pageSize: page.size ?? [0, 0], xy, size, orig, offset, degrees: rotate[0] };
      if (!regions.has(name)) regions.set(name, region);
    }
  }
  return regions;
};
