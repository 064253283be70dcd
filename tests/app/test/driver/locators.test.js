const { addNode, reasonOf } = require('./stage.js');

beforeEach(() => game.boot());

const play = game.getByName('Play');
const soon = { frames: 2 };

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

describe('as in Playwright', () => {
  const rows = game.getByName('Row');
  const titles = (locator) => locator.all().map((row) => row.getByName('Title').text());

  beforeEach(() => {
    ['Iron sword', 'Shield', 'Gold  Sword'].forEach((string, index) => {
      const row = addNode('Canvas', 'Row', { y: -30 * index, opacity: index === 1 ? 0 : 255 });
      addNode(row, 'Title', {}, cc.Label, { string });
      addNode(row, 'Sale', { active: index === 2 }, cc.Label, { string: 'half price' });
    });
  });

  test.each([
    [{ hasText: 'SWORD' }, ['Iron sword', 'Gold Sword']],
    [{ hasText: /Sword half/g }, ['Gold Sword']],
    [{ hasNotText: 'price' }, ['Iron sword', 'Shield']],
    [{ has: game.getByName('Sale') }, ['Gold Sword']],
    [{ has: game.getByName('Row') }, []],
    [{ hasNot: game.getByText('half'), visible: true }, ['Iron sword']],
    [{ visible: false }, ['Shield']],
  ])('filter %#', (filter, expected) => expect(titles(rows.filter(filter))).toEqual(expected));

  test('a locator is named as it was written', async () => {
    const locator = rows.filter({ hasText: /a\/b/i, has: game.getByText('x', { exact: true }) });
    expect(await reasonOf(locator.tap(soon))).toContain(
      'getByName("Row").filter({ hasText: /a\\/b/i, has: game.getByText("x", { exact: true }) }) matches no node. ' +
        'The filter leaves none of 3.',
    );
  });

  test('the questions answer at once, and for one node', () => {
    const nope = game.getByName('Nope');
    expect([play, rows.nth(1), nope].map((each) => [each.isVisible(), each.isHidden()])).toEqual([
      [true, false],
      [false, true],
      [false, true],
    ]);
    play.node().getComponent(cc.Button).interactable = false;
    expect([play.isEnabled(), play.isDisabled(), rows.first().isEnabled()]).toEqual([false, true, true]);
    expect(() => rows.isHidden()).toThrow('matches 3 nodes');
    expect(() => nope.isDisabled()).toThrow('matches no node');
    expect(() => play.isChecked()).toThrow('is not a toggle');
    expect(() => play.inputValue()).toThrow('is not an edit box');
  });

  test.each([
    ['visible', 'Shop', { opacity: 0 }, { opacity: 255 }, 'is transparent'],
    ['hidden', 'Shop', {}, { opacity: 0 }, 'is visible'],
    ['attached', 'Locked', { opacity: 0 }, { active: true }, 'is inactive'],
    ['detached', 'Shop', { opacity: 0 }, { active: false }, 'is still active'],
  ])('waitFor waits until a node is %s', async (state, name, before, after, reason) => {
    const node = Object.assign(game.find(`Canvas/Menu/${name}`), before);
    expect(await reasonOf(game.getByName(name).waitFor({ state, ...soon }))).toContain(reason);
    setTimeout(() => Object.assign(node, after), 500);
    await game.getByName(name).waitFor({ state });
    expect(node).toMatchObject(after);
  });

  test('a toggle and an edit box are read', async () => {
    addNode('Canvas', 'Sound', { x: -200 }, cc.Toggle).getComponent(cc.Toggle).onLoad();
    addNode('Canvas/Sound', 'Caption', {}, cc.Label, { string: 'Sound' });
    const [sound, name] = [game.getByText('Sound'), game.getByName('Name')];
    await expect(sound).toBeChecked({ checked: false });
    await sound.tap();
    await expect(sound).toBeChecked();
    await name.fill(' A  b');
    await expect(name).toHaveValue(' A  b');
    await expect(name).not.toHaveValue(/A b/);
    expect([sound.isChecked(), name.inputValue()]).toEqual([true, ' A  b']);
  });

  test('texts are matched whole, in part, and as lists', async () => {
    await expect(rows.last()).toContainText('Sword  half');
    await expect(rows.last()).not.toContainText('sword');
    await expect(rows.last()).toContainText(/sword/, { ignoreCase: true });
    await expect(rows).toContainText(['Iron', /price/]);
    await expect(rows).not.toContainText(['price', 'Iron']);
    await expect(rows).toHaveText(['iron sword', /shield/, /gold/], { ignoreCase: true });
    await expect(rows).not.toHaveText(['Iron sword', 'Shield']);
    expect(() => expect(rows).toContainText([])).toThrow('not empty');
  });

  test.each([
    ['"Canvas/Row" is visible.', () => expect(rows).toBeHidden(soon)],
    ['matches no node.', () => expect(game.getByName('Nope')).not.toBeHidden(soon)],
    ['is enabled.', () => expect(play).toBeDisabled(soon)],
    ['matches no node.', () => expect(game.getByName('Nope')).not.toBeDisabled(soon)],
    ['is not a toggle.', () => expect(play).not.toBeChecked(soon)],
    ['is not an edit box', () => expect(play).not.toHaveValue('a', soon)],
    ['has the value "", not "a".', () => expect(game.getByName('Name')).toHaveValue('a', soon)],
    ['has the text "Iron sword", without "Gold".', () => expect(rows.first()).toContainText('Gold', soon)],
    ['matches no node.', () => expect(game.getByName('Nope')).not.toContainText(['a'], soon)],
  ])('matcher %# fails with: %s', async (reason, check) => expect(await reasonOf(check())).toContain(reason));

  test('nothing counts as gone while there is no scene', async () => {
    jest.spyOn(cc.director, 'getScene').mockReturnValue(null);
    for (const check of [
      () => expect(play).toBeHidden(soon),
      () => expect(play).not.toBeVisible(soon),
      () => expect(play).toHaveCount(0, soon),
      () => play.waitFor({ state: 'detached', ...soon }),
      async () => play.isHidden(),
      async () => play.all(),
    ])
      expect(await reasonOf(check())).toContain('there is no scene');
  });

  test('what is absent says so', () => {
    expect(() => play.click()).toThrow('locator.click is a Playwright feature that jsb test does not support. Use tap');
    expect(() => game.getByRole('button')).toThrow('does not support');
    expect(() => expect(play).not.toHaveClass('a')).toThrow('toHaveClass is a Playwright feature');
  });

  test.each([
    ['always truthy', () => game.getByName('Nope')],
    ['always truthy', async () => play],
    ['always truthy', () => play.isVisible],
    ['It last gave an empty list.', () => game.getByName('Nope').all()],
    ['Gave up', async () => false],
    ['It last threw: getByName("Nope") matches no node.', () => game.getByName('Nope').waitFor()],
  ])('game.waitFor does not pass in vain %#: %s', async (reason, predicate) => {
    const start = cc.director.getTotalFrames();
    expect(await reasonOf(game.waitFor(predicate))).toContain(reason);
    expect(cc.director.getTotalFrames() - start).toBeLessThanOrEqual(600);
  });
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
