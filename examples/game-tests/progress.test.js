// Each test file starts as a fresh install, with an empty writable folder.
const { loadProgress, recordRound } = requireModule('src/progress.js');

afterEach(() => jest.restoreAllMocks());

test('a new player has nothing', () => {
  expect(loadProgress()).toEqual({ rounds: 0, coins: 0 });
});

test('rounds add up', () => {
  recordRound(3);
  recordRound(4);
  expect(loadProgress()).toEqual({ rounds: 2, coins: 7 });
});

test('a failed save is reported', () => {
  jest.spyOn(jsb.fileUtils, 'writeValueMapToFile').mockReturnValue(false);
  expect(() => recordRound(1)).toThrow('could not be saved');
});
