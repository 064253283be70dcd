test('it runs as iOS, and a tap changes the scene', async () => {
  await game.boot();
  expect(cc.sys.os).toBe('iOS');
  await game.locator('Canvas/Button').tap();
  await game.waitFor(() => game.scene.name !== 'startscene');
});
