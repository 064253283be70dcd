test('Play leads to the board', async () => {
  await game.boot();
  await game.getByName('PlayButton').tap();
  await game.waitForScene('Main');
  expect(cc.winSize.height).toBeGreaterThan(cc.winSize.width);
});
