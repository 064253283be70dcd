// Unit tests of one module, on the package's real files. `jsb test examples/game-tests --game examples/game`
const { loadAtlas, pickResolution } = requireModule('src/art.js');

const { resolutions } = JSON.parse(jsb.fileUtils.getStringFromFile('config.json'));

test.each([
  [480, 'sd'],
  [720, 'hd'],
])('a screen %d pixels tall gets the %s art', (height, folder) => {
  expect(pickResolution(resolutions, height)).toBe(folder);
});

test('every resolution has the same frames', () => {
  const [first, ...others] = resolutions.map(({ folder }) =>
    loadAtlas(`res/${folder}/hero.plist`).frames.map(({ name }) => name),
  );
  expect(first).toHaveLength(3);
  for (const names of others) expect(names).toEqual(first);
});

test('a missing atlas is named', () => {
  expect(() => loadAtlas('villain.plist')).toThrow('no atlas named villain.plist');
});
