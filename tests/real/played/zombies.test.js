const levelOf = (slot) => game.getByName(`itme${slot}`).getByName('lbl_lv');

async function enterHall() {
  await game.waitForScene('hall');
  await game.step(60);
}

test('a drag merges two units', async () => {
  await game.boot();
  await enterHall();
  await game.getByName('btn_buy').tap();
  await expect(levelOf(0)).toHaveText('lv.1');
  await expect(levelOf(1)).toHaveText('lv.1');
  await game.step(60);
  await game.getByName('itme0').dragTo(game.getByName('itme1'));
  await expect(levelOf(1)).toHaveText('lv.2');
  await expect(levelOf(0)).toBeHidden();
});

test('a launch on the next day pays for the time away', async () => {
  await game.boot();
  await enterHall();
  await expect(game.getByComponent('OfflineAwardUI')).toBeHidden();
  await game.restart({ after: 24 * 3600e3 });
  await enterHall();
  await expect(game.getByComponent('OfflineAwardUI')).toBeVisible();
});
