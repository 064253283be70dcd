beforeEach(() => game.boot());

const play = game.getByName('Play');
const soon = { frames: 2 };

function addNode(parent, name, properties, Component, settings) {
  const node = Object.assign(new cc.Node(name), { width: 100, height: 20 }, properties);
  game.find(parent).addChild(node);
  if (Component) Object.assign(node.addComponent(Component), settings);
  return node;
}

const reasonOf = (failing) =>
  failing.then(
    () => 'it passed',
    (error) => error.message.split('\n')[0],
  );

test('a label stands for the button that it is on', async () => {
  addNode('Canvas/Menu/Play', 'Label', {}, cc.Label, { string: 'Start  now' });
  expect(play.text()).toBe('Start now');
  await game.getByText('Start now').tap();
  await expect(game.getByName('Hero')).toBeVisible();
  await expect(play).toHaveCount(0);
});

test('text is matched whole if it can be, and else in part', () => {
  addNode('Canvas', 'Short', {}, cc.Label, { string: 'Quest' });
  expect(game.getByText('Quest').node().name).toBe('Short');
  expect(game.getByText('quest').count()).toBe(2);
  expect(game.getByText('quest', { exact: true }).count()).toBe(0);
  expect(game.getByText(/^Tiny/g).node().name).toBe('Title');
});

test('a rich text is read without its tags, and an edit box by its text or placeholder', async () => {
  addNode('Canvas', 'Story', {}, cc.RichText, { string: '<color=#f00>Red</color> dragon' });
  addNode('Canvas/Story', 'RICHTEXT_CHILD', {}, cc.Label, { string: 'Red' });
  expect(game.getByText('Red').node().name).toBe('Story');
  game.find('Canvas/Name').getComponent(cc.EditBox).placeholder = 'Your name';
  await game.getByText('Your name').fill('Ada');
  await expect(game.getByText('Ada')).toHaveText(/^Ada$/);
});

test('finders narrow one another, and leave out what is inactive', () => {
  const buttons = game.locator('Canvas').getByName('Menu').getByComponent('Button');
  expect([
    buttons.count(),
    buttons.first().node().name,
    buttons.nth(1).node().name,
    buttons.last().node().name,
  ]).toEqual([3, 'Play', 'Shop', 'Far']);
});

test('a tap waits for its node', async () => {
  const shop = game.find('Canvas/Menu/Shop');
  shop.active = false;
  setTimeout(() => (shop.active = true), 1000);
  const clicked = jest.fn();
  shop.on('click', clicked);
  await game.getByName('Shop').tap();
  expect(clicked).toHaveBeenCalledTimes(1);
});

test.each([
  ['is inactive.', (node) => (node.active = false)],
  ['is transparent.', (node) => (node.opacity = 0)],
  ['is transparent, because "Canvas/Menu" is.', (node) => (node.parent.opacity = 1)],
  ['has no size.', (node) => (node.width = 0)],
  ['is off screen, at -1280, 280 in a window of 1280 by 720.', (node) => (node.x = -1000)],
  ['is clipped by the mask "Canvas/Menu".', (node) => node.parent.addComponent(cc.Mask)],
  ['is disabled.', (node) => (node.getComponent(cc.Button).interactable = false)],
  [
    'is covered by "Canvas/Veil".',
    () => addNode('Canvas', 'Veil', { width: 999, height: 999 }).on('touchend', () => {}),
  ],
])('a tap says that its node %s', async (reason, spoil) => {
  spoil(play.node());
  expect(await reasonOf(play.tap(soon))).toBe(`The node "Canvas/Menu/Play" ${reason} (tap waited 2 frames)`);
  expect(game.scene.name).toBe('Menu');
});

test('what lies behind a button, or takes no touches, does not cover it', async () => {
  game.find('Canvas').on('touchend', () => {});
  addNode('Canvas', 'Glow', { width: 999, height: 999 });
  await play.tap();
  expect((await game.waitForScene('Level1')).name).toBe('Level1');
});

test('no match suggests the nearest, and several are listed', async () => {
  expect(await reasonOf(game.getByName('Shpo').tap(soon))).toContain('matches no node. The nearest: "Shop".');
  expect(await reasonOf(game.getByText('Tiny Qest').tap(soon))).toContain('The nearest: "Tiny Quest".');
  expect(await reasonOf(game.getByComponent('Button').tap(soon))).toContain(
    '3 nodes: "Canvas/Menu/Play", "Canvas/Menu/Shop"',
  );
});

test('each matcher gives its reason, also under not', async () => {
  const title = game.getByName('Title');
  expect(await reasonOf(expect(title).toHaveText('Tiny', soon))).toContain('has the text "Tiny Quest", not "Tiny".');
  expect(await reasonOf(expect(title).not.toBeVisible(soon))).toContain('"Canvas/Title" is visible.');
  expect(await reasonOf(expect(game.getByName('Far')).toBeVisible(soon))).toContain('is off screen');
  expect(await reasonOf(expect(play).not.toBeEnabled(soon))).toContain('is enabled.');
  expect(await reasonOf(expect(play).toHaveCount(2, soon))).toContain('matches 1 nodes, not 2.');
  expect(() => expect('Play').not.toBeVisible()).toThrow('must be a locator');
});

test('a boot may choose its device, which a restart keeps', async () => {
  await game.boot({ language: 'de', screen: '720x1280' });
  await game.restart();
  expect([cc.sys.language, window.innerWidth, window.innerHeight]).toEqual(['de', 720, 1280]);
  game.find('Canvas/Menu/Play').x = 200;
  expect(await reasonOf(play.tap(soon))).toContain('in a window of 720 by 1280');
  await game.boot();
  expect(window.innerWidth).toBe(1280);
  await expect(game.boot({ langauge: 'de' })).rejects.toThrow('did you mean "language"?');
});
