'use strict';
// Timers that a test sets before the boot, when the game's builtin has not defined any yet.

test('they fire through the boot, and can be cleared after it', async () => {
  const [fired, cleared, repeated, framed] = [jest.fn(), jest.fn(), jest.fn(), jest.fn()];
  await new Promise((resolve) => setTimeout(resolve, 3600e3));
  setTimeout(fired, 500, 'argument');
  const [guard, interval] = [setTimeout(cleared, 500), setInterval(repeated, 100)];
  requestAnimationFrame(framed);

  await game.boot();
  clearTimeout(guard);
  await game.step(60);
  clearInterval(interval);
  await game.step(60);

  expect(fired.mock.calls).toEqual([['argument']]);
  expect([cleared, repeated, framed].map(({ mock }) => mock.calls.length)).toEqual([0, 10, 1]);
});
