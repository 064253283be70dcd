test('a tap drops a fruit through Box2D', async () => {
  await game.boot();
  await game.step(60);
  const heights = () => game.scene.getComponentsInChildren(cc.RigidBody).map((body) => body.node.y);
  const before = heights();
  await game.tap({ x: 200, y: 500 });
  await game.step(180);
  expect(heights().length).toBeGreaterThan(before.length);
  expect(heights()).not.toEqual(expect.arrayContaining([NaN]));
});
