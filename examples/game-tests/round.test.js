// Plays the whole package. Its 30-second rounds take no real time.
const progress = () => requireModule('src/progress.js').loadProgress();

test('a round earns 7 coins, and the next launch adds to them', async () => {
  await game.boot();
  await game.step(29 * 60);
  expect(progress().rounds).toBe(0);
  await game.waitFor(() => progress().rounds === 1);

  await game.restart();
  jest.advanceTimersByTime(30_000);
  expect(progress()).toEqual({ rounds: 2, coins: 14 });
});
