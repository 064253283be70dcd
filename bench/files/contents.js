'use strict';
// What the files hold. `scale` is 1, or less for a quick run.

const LINE = '{"name":"sprite","x":12,"y":34},';

const numbered = (count, make) => Array.from({ length: count }, (_, n) => make(String(n).padStart(5, '0'), n));
const frames = (count) => numbered(count, (name, n) => ({ frame: `{{${n},0},{64,96}}`, name, rotated: false, x: n }));
const keyed = (list) => Object.fromEntries(list.map((frame) => [`hero${frame.name}.png`, frame]));

function describe(label, bytes, count) {
  // Decoding gives a flat string, as a game's own texts soon are.
  const listOf = (line) => JSON.parse(JSON.stringify(`[${line.repeat(bytes / LINE.length)}0]`));
  const [text, chinese] = [LINE, LINE.replace('sprite', '精灵')].map(listOf);
  const vector = frames(count);
  const filenames = Object.fromEntries(numbered(count, (name) => [`alias${name}.png`, `${name}.png`]));
  const aliases = { filenames, metadata: { version: 1 } };
  const size = bytes < 1e6 ? `${Math.round(bytes / 1024)} KB` : `${bytes >> 20} MB`;
  return {
    label,
    size,
    count,
    text,
    chinese,
    vector,
    map: keyed(vector),
    aliases,
    names: numbered(count, (name) => `${name}.png`),
  };
}

exports.sizesAt = (scale) => [describe('small', 1024, 4), describe('large', (10 << 20) * scale, 1000 * scale)];
exports.numbered = numbered;
