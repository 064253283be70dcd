describe.each(['MacroWallet', 'Wallet'])('%s', (name) => {
  test('spends what it has and no more', () => {
    const wallet = new jsb[name](50);
    expect(wallet.spend(30)).toBe(true);
    expect(wallet.spend(30)).toBe(false);
    expect(wallet.coins).toBe(20);
  });
});

test('sebind checks the arguments', () => {
  expect(() => new jsb.Wallet(50).spend('all')).toThrow('Wallet.spend: argument 1 must be a number, not a string');
});

test('every kind of read is decrypted', async () => {
  expect(jsb.fileUtils.getStringFromFile('prices.dat')).toContain('sword');
  await expect(jsb.fileUtils.readJsonFile('prices.dat')).resolves.toEqual({ sword: 30 });
});
