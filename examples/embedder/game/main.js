const prices = JSON.parse(jsb.fileUtils.getStringFromFile('prices.dat'));
const wallet = new jsb.Wallet(100);
wallet.spend(prices.sword);
console.log(`${wallet.coins} coins left`);
