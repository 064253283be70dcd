beforeEach(() => game.boot());

test('a button opens the credits', async () => {
  await expect(game.getByName('Creditos-8')).not.toBeVisible();
  await game.getByName('Creditos_f-8').tap();
  await expect(game.getByName('Creditos-8')).toBeVisible();
});

test('the first button starts the game', async () => {
  await game.getByName('Iniciar-8').tap();
  await game.waitFor(() => game.scene.name !== 'CenaPrincipal');
});
