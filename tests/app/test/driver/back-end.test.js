'use strict';
// A test as the game's back end.

/** Gives the status and the response, or the name of the event that ended the request. */
const ask = (path, body, fields) =>
  new Promise((resolve) => {
    const request = Object.assign(new XMLHttpRequest(), fields);
    request.onload = () => resolve([request.status, request.response]);
    request.onerror = () => resolve('error');
    request.ontimeout = () => resolve('timeout');
    request.open('POST', `https://api.test/${path}`);
    request.send(body);
  });

function connect(url) {
  const socket = new WebSocket(url);
  const heard = [];
  for (const type of ['open', 'error', 'close']) socket[`on${type}`] = () => heard.push(type);
  socket.onmessage = ({ data }) => heard.push(typeof data === 'string' ? data : [...new Uint8Array(data)]);
  return { socket, heard };
}

beforeAll(() => game.boot());
beforeEach(() => network.reset());

test('a function answers each request, and keeps its state', async () => {
  let coins = 0;
  network.reply('https://api.test/earn', ({ body }) => ({ status: 201, body: { coins: (coins += Number(body)) } }));
  expect([await ask('earn', '2'), await ask('earn', '3')]).toEqual([
    [201, '{"coins":2}'],
    [201, '{"coins":5}'],
  ]);
});

test('it may answer late, or never', async () => {
  let answer;
  network.reply('https://api.test/late', () => new Promise((resolve) => (answer = resolve)));
  network.reply('https://api.test/never', () => {});
  const heard = jest.fn();
  ask('late').then(heard);
  await game.step(100);
  expect(heard).not.toHaveBeenCalled();
  answer({ body: 'at last' });
  await game.step(2);
  expect(heard).toHaveBeenCalledWith([200, 'at last']);
  expect(await ask('never', '', { timeout: 5000 })).toBe('timeout');
});

test('bodies may be bytes both ways', async () => {
  network.reply('https://api.test/mirror', ({ bytes }) => ({ body: bytes.slice().reverse() }));
  const [, response] = await ask('mirror', new Uint8Array([0, 128, 255]), { responseType: 'arraybuffer' });
  expect([...new Uint8Array(response)]).toEqual([255, 128, 0]);
  await ask('mirror', new Uint8Array([104, 105]));
  expect(network.requests()).toEqual([
    { method: 'POST', url: 'https://api.test/mirror', headers: {}, body: new Uint8Array([0, 128, 255]) },
    { method: 'POST', url: 'https://api.test/mirror', headers: {}, body: 'hi' },
  ]);
});

test('a test is the server of a socket', async () => {
  const closed = jest.fn();
  network.routeWebSocket('wss://play.test/*', (server) => {
    server.send(`welcome to ${server.url()}`);
    server.onMessage((message) => server.send(message));
    server.onClose(closed);
  });
  const { socket, heard } = connect('wss://play.test/room?id=1');
  await game.waitFor(() => heard.length === 2);
  socket.send(new Uint8Array([0, 255]));
  socket.send('hi');
  await game.step(3);
  socket.close(4000, 'bye');
  await game.step(2);
  expect(heard).toEqual(['open', 'welcome to wss://play.test/room?id=1', [0, 255], 'hi', 'close']);
  expect(closed.mock.calls).toEqual([[4000, 'bye']]);
});

test('it may close a socket, or refuse it', async () => {
  network.routeWebSocket(/full/, (server) => server.close({ code: 4001 }));
  network.routeWebSocket(/down/, (server) => server.close({ code: 1006 }));
  const [full, down] = ['ws://full.test', 'ws://down.test'].map(connect);
  await game.step(3);
  expect([full.heard, down.heard]).toEqual([
    ['open', 'close'],
    ['error', 'close'],
  ]);
});

test('it may be a socket.io 0.9 server', async () => {
  const [frames, heard] = [[], []];
  network.reply('http://old.test/socket.io/1/', { body: 'SID:1:60:websocket' });
  network.routeWebSocket('ws://old.test/socket.io/1/websocket/SID', (server) => {
    server.onMessage((frame) => frames.push(frame));
    for (const frame of ['1::', '3:::hi', '4:::{}', '5:::{"name":"deal","args":[1,2]}']) server.send(frame);
  });
  const client = window.SocketIO.connect('old.test');
  for (const name of ['connect', 'message', 'json', 'deal']) client.on(name, (text) => heard.push(text));
  await game.waitFor(() => heard.length === 4);
  client.emit('bid', '3');
  await game.step(60);
  expect(heard).toEqual([null, 'hi', '{}', '1,2']);
  expect(frames).toEqual(['5:::{"name":"bid","args":["3"]}', '2::']);
});

test('routes and recorded requests outlive a restart', async () => {
  let count = 0;
  network.reply('https://api.test/count', () => ({ body: String(++count) }));
  network.routeWebSocket('ws://play.test', (server) => server.send(new Uint8Array([count])));
  await ask('count');
  await game.restart();
  expect(await ask('count')).toEqual([200, '2']);
  expect(network.requests()).toHaveLength(2);
  const { heard } = connect('ws://play.test');
  await game.step(3);
  expect(heard).toEqual(['open', [2]]);
});
