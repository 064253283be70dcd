import { Button, Label, Node, UIOpacity, UITransform } from 'cc';

beforeEach(() => game.boot());

const play = game.getByName('Play');
const tapSoon = () => play.tap({ frames: 2 });

test('locators read, fill and tap', async () => {
  await expect(game.getByComponent('Label')).toHaveText('Tiny Quest');
  expect(game.getByText('quest').node().getComponent(Label).string).toBe('Tiny Quest');
  await game.getByComponent('cc.EditBox').fill('Ada');
  await expect(game.locator('Canvas/Name')).toHaveText('Ada');
  await play.tap();
  await expect(play).not.toBeVisible();
  expect(game.scene.name).toBe('Level1');
});

test('a transparent button is refused', async () => {
  game.find('Canvas').addComponent(UIOpacity, { opacity: 0 });
  await expect(tapSoon()).rejects.toThrow('"Canvas/Play" is transparent, because "Canvas" is.');
});

test('a covered button is refused', async () => {
  const veil = new Node('Veil');
  veil.parent = game.find('Canvas');
  veil.addComponent(UITransform, { width: 999, height: 999 });
  veil.addComponent(Button);
  await expect(tapSoon()).rejects.toThrow('is covered by "Canvas/Veil".');
});
