'use strict';
// Real servers on loopback: `ws`, `ws` over TLS, and socket.io 2. The certificate is in the folder on the command line.

const { once } = require('events');
const fs = require('fs');
const http = require('http');
const https = require('https');
const socketIo = require('socket.io');
const { WebSocketServer } = require('ws');

const read = (name) => fs.readFileSync(`${process.argv[2]}/${name}`);
const [plain, forSocketIo] = [http.createServer(), http.createServer()];
const secure = https.createServer({ key: read('key.pem'), cert: read('certificate.pem') });

/** It echoes, but for these words. */
const orders = {
  bye: (socket) => socket.close(4001, 'done'),
  drop: (socket) => socket.terminate(),
  count: (socket, server) => socket.send(String([...server.clients].filter(({ isCounted }) => isCounted).length)),
  flood: (socket) => socket.send(Buffer.alloc((64 << 20) + 1)),
  origin: (socket) => socket.send(socket.origin),
  bytes: (socket) => socket.send(String(socket.carrier.bytesRead - socket.handshakeBytes)),
  pieces(socket) {
    socket.send('one ', { fin: false });
    socket.ping();
    socket.send('whole');
  },
};

for (const carrier of [plain, secure]) {
  const server = new WebSocketServer({ server: carrier, handleProtocols: (offered) => [...offered].pop() });
  server.on('connection', (socket, request) => {
    socket.isCounted = request.url === '/counted';
    Object.assign(socket, { origin: request.headers.origin, carrier: request.socket });
    socket.handshakeBytes = request.socket.bytesRead;
    socket.on('error', () => {});
    socket.on('message', (data, binary) => (orders[data] ?? (() => socket.send(data, { binary })))(socket, server));
  });
}

const io = socketIo(forSocketIo, { pingInterval: 200, pingTimeout: 2000, maxHttpBufferSize: 2 << 20 });
for (const namespace of ['/', '/chat']) {
  io.of(namespace).on('connection', (socket) => {
    socket.on('say', (text) => socket.emit('said', text, { in: namespace }));
    socket.on('message', (text) => socket.send(text));
    socket.on('kick', () => socket.disconnect());
    socket.on('wait', () => socket.conn.on('packet', ({ type }) => type === 'ping' && socket.emit('pinged')));
  });
}
io.of('/closed').use((_socket, next) => next(new Error('members only')));

const servers = [plain, secure, forSocketIo];
Promise.all(servers.map((server) => once(server.listen(0, '127.0.0.1'), 'listening'))).then(() =>
  console.log(`listening ${servers.map((server) => `127.0.0.1:${server.address().port}`).join(' ')}`),
);
