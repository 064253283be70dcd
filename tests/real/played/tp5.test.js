// The last scene has a fault of the game's own: it assigns to an asset's `url`.
// jsb-options: {"ignoreError": ["Cannot set property url"]}

test('a build for Windows takes a tap on its menu', async () => {
  await game.boot();
  expect(cc.sys.os).toBe('Windows');
  await game.getByName('PlayBoton').tap();
  await game.waitFor(() => game.scene.name !== 'Menu');
});

/** Holds an arrow until the hero has come to that place in the world, or the level is over. */
async function walk(axis, place) {
  const { scene } = game;
  const hero = game.getByName('Player').node();
  const left = () => place - hero.convertToWorldSpaceAR(cc.v2())[axis];
  const way = Math.sign(left());
  const key = { x: ['ArrowLeft', 'ArrowRight'], y: ['ArrowDown', 'ArrowUp'] }[axis][Number(way > 0)];
  await game.keyboard.down(key);
  await game.waitFor(() => game.scene !== scene || left() * way <= 0);
  await game.keyboard.up(key);
}

/** By each level's chests and past its enemies, to a place above its door. */
const ROUTES = {
  'Level 1': 'y347 x442 x693 x569',
  'Level 2': 'y285',
  Game: 'y372 x740 y230 x972 y255 y230 x175 x390 y370 x972 y400 y375 x745 y230 x565',
};

test('held keys lead through every level to the last scene', async () => {
  await game.boot();
  await game.getByName('PlayBoton').tap();
  for (const [level, route] of Object.entries(ROUTES)) {
    await game.waitForScene(level);
    for (const leg of route.split(' ')) await walk(leg[0], Number(leg.slice(1)));
    await expect(game.getByName('Cofre')).toHaveCount(0);
    await walk('y', 0);
  }
  expect(await game.waitForScene('Game Win')).toBe(game.scene);
});
