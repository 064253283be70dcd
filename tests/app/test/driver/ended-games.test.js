'use strict';
// A game that stays in memory is marked again by each collection, which slows every later boot.

// After a restart this name is the new game's class, whose instances would keep that game.
const FirstWeakRef = WeakRef;
const restartedGames = [];

beforeAll(() => game.boot());

test.each([1, 2, 3])('restart %d', async () => {
  await game.restart();
  restartedGames.push(new FirstWeakRef(cc.director));
});

test('the library keeps no ended game in memory', async () => {
  await game.step();
  jsb.garbageCollect();
  expect(restartedGames.map((each) => each.deref() !== undefined)).toEqual([false, false, true]);
});
