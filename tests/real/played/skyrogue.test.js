test('the hall leads to a room', async () => {
  await game.boot();
  await game.getByName('btn_start').tap();
  expect(await game.waitForScene('Room')).toBe(game.scene);
});
