test('a build for Windows takes a tap on its menu', async () => {
  await game.boot();
  expect(cc.sys.os).toBe('Windows');
  await game.getByName('PlayBoton').tap();
  await game.waitFor(() => game.scene.name !== 'Menu');
});
