const PRICES = 'https://shop.test/prices';

function fetchStatus() {
  const request = new XMLHttpRequest();
  request.open('GET', PRICES);
  request.send();
  return new Promise((resolve) => (request.onloadend = () => resolve(request.status)));
}

function connect(events) {
  const socket = new WebSocket('wss://shop.test/');
  for (const type of ['open', 'close']) socket[`on${type}`] = () => events.push(type);
}

afterEach(async () => {
  await game.setOffline(false);
  network.reset();
});

test('a game may launch offline, and stays so through a restart', async () => {
  network.reply(PRICES, {});
  await game.setOffline(true);
  for (let boots = 0; boots < 2; boots++) {
    await game.boot();
    expect([jsb.Device.getNetworkType(), await fetchStatus()]).toEqual([0, 0]);
  }
  expect(network.requests()).toEqual([]);
  await game.setOffline(false);
  expect([jsb.Device.getNetworkType(), await fetchStatus()]).toEqual([1, 200]);
});

test('a request that is under way fails', async () => {
  await game.boot();
  network.reply(PRICES, { delay: 500 });
  const status = fetchStatus();
  await game.setOffline(true);
  expect(await status).toBe(0);
});

test('a socket is dropped at both ends, and no other opens', async () => {
  await game.boot();
  const events = [];
  network.routeWebSocket('wss://shop.test/', (socket) => socket.onClose((code) => events.push(code)));
  connect(events);
  await game.step(2);
  await game.setOffline(true);
  connect(events);
  await game.step(5);
  expect([jsb.Device.getNetworkType(), events]).toEqual([0, ['open', 'close', 1006, 'close']]);
  await game.setOffline(false);
  connect(events);
  await game.step(2);
  expect(events.pop()).toBe('open');
});
