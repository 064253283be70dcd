// Seeded damage for the fuzzers of the readers that are written in JavaScript.

const ROUNDS = 500;
const ODD_VALUES = [null, -1, 0, 0.5, 1e9, 1e308, '', 'root', 'arm', true, [], {}, [[]], [1e9, -1]];

const below = (count) => Math.floor(Math.random() * count);
const oneOf = (list) => list[below(list.length)];

function damageList(list, make) {
  const damaged = [...list];
  for (let left = 1 + below(4); left > 0; left--)
    damaged.splice(below(damaged.length), below(3), ...Array.from({ length: below(3) }, make));
  return damaged;
}

const damageText = (text) => damageList(text, () => oneOf(text + '\0\r\n"{[')).join('');

function damageBytes(bytes) {
  if (below(2)) return damageList(bytes, () => below(256));
  return Object.assign([...bytes], {
    [bytes.length - 1 - below(Math.min(bytes.length, 200))]: oneOf([0, 127, 255, below(256)]),
  });
}

function damageJson(json) {
  const placesIn = (value) =>
    Object.keys(Object(value) === value ? value : {}).flatMap((key) => [[value, key], ...placesIn(value[key])]);
  for (let left = 1 + below(3); left > 0; left--) {
    const [owner, key] = oneOf(placesIn(json));
    owner[key] = JSON.parse(JSON.stringify(oneOf(ODD_VALUES)));
  }
  return JSON.stringify(json);
}

/** A test for each target. It is short unless FUZZ_ROUNDS asks for more inputs. */
function fuzzEach(targets) {
  test.each(Object.keys(targets))('%s', async (name) => {
    const rounds = Number(process.env.FUZZ_ROUNDS ?? ROUNDS);
    for (let round = 0; round < rounds; round++) await targets[name]();
  });
}

module.exports = { below, damageBytes, damageJson, damageText, fuzzEach, oneOf };
