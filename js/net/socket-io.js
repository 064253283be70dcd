'use strict';
// Cocos' own SocketIO client. It speaks to servers of socket.io 0.9, 1 and 2, sends and gives only text, and never connects
// again by itself.

const { warn } = require('native:log');
const loop = require('native:loop');
const network = require('native:network');
const { callHandler, parseJsonOrNull } = require('./handlers.js');

/**
 * @typedef {{kind: 'connect' | 'disconnect' | 'event' | 'ping' | 'other', namespace: string, name?: string, text?: string}} Packet
 *
 * @typedef {object} Dialect
 * @property {(handshake: string) => {path: string, pingMs: number}} readHandshake
 * @property {(frame: string) => Packet} read
 * @property {(packet: Packet) => string} write
 * @property {string} [greeting] What follows the opening of the socket.
 * @property {string} pong
 */

const STATE = Symbol('state');

/** socket.io 1 and 2. A namespace follows the digits, and ends with a comma. @type {Dialect} */
const MODERN = {
  greeting: '5',
  pong: '3',
  readHandshake(handshake) {
    const { sid, pingInterval } =
      parseJsonOrNull(handshake.slice(handshake.indexOf('{'), handshake.indexOf('}') + 1)) ?? {};
    return { path: `/socket.io/1/websocket/?EIO=2&transport=websocket&sid=${sid}`, pingMs: pingInterval };
  },
  read(frame) {
    const [, type, namespace = '/', text] = /^(4\d|\d?)(\/[^,]*)?,?(.*)$/s.exec(frame) ?? [];
    if (type === '44') return { kind: 'event', namespace, name: 'error', text };
    if (type !== '42')
      return {
        kind: /** @type {const} */ ({ 2: 'ping', 40: 'connect', 41: 'disconnect' })[type] ?? 'other',
        namespace,
      };
    const [, name, rest] = /^\d*\[("(?:[^"\\]|\\.)*"),?(.*)\]$/s.exec(text) ?? [];
    return { kind: 'event', namespace, name: parseJsonOrNull(name), text: rest };
  },
  write({ kind, namespace, name, text }) {
    const head = namespace === '/' ? '' : `${namespace},`;
    if (kind === 'event') return `42${head}${JSON.stringify([name ?? 'message', text])}`;
    return kind === 'ping' ? '2' : `${kind === 'connect' ? 40 : 41}${head}`;
  },
};

/** socket.io 0.9, whose packets are `type:id:namespace:data`. @type {Dialect} */
const OLD = {
  pong: '2::',
  readHandshake(handshake) {
    const [sid, seconds] = handshake.split(':');
    return { path: `/socket.io/1/websocket/${sid}`, pingMs: Number(seconds) * 1000 };
  },
  read(frame) {
    const [, type, given, text] = /^(\d):[^:]*:([^:]*):?(.*)$/s.exec(frame) ?? [];
    const namespace = given || '/';
    const name = { 3: 'message', 4: 'json', 7: 'error' }[type];
    if (name) return { kind: 'event', namespace, name, text };
    if (type !== '5')
      return { kind: /** @type {const} */ ({ 0: 'disconnect', 1: 'connect', 2: 'ping' })[type] ?? 'other', namespace };
    const event = parseJsonOrNull(text);
    return { kind: 'event', namespace, name: event?.name, text: JSON.stringify(event?.args ?? []).slice(1, -1) };
  },
  write({ kind, namespace, name, text }) {
    const head = `::${namespace === '/' ? '' : namespace}`;
    if (kind !== 'event') return `${kind === 'ping' ? 2 : Number(kind === 'connect')}${head}`;
    return name === undefined ? `3${head}:${text}` : `5${head}:${JSON.stringify({ name, args: [text] })}`;
  },
};

/** The open ones, by origin. @type {Map<string, Connection>} */
const connections = new Map();

/** A handler gets one argument: the text, or null. @type {(client: any, name: string | undefined, text?: string) => void} */
const tell = (client, name, text) => callHandler(client[STATE].handlers.get(name), client, text || null);

/** One socket, which the namespaces of a host share. */
class Connection {
  /** By namespace. @type {Map<string, any>} */
  clients = new Map();
  #dialect = MODERN;
  /** @type {import('./links.js').Link | undefined} */
  #link;
  #pingTimer = 0;

  /**
   * @param {string} origin With http or https.
   * @param {string} caFile
   */
  constructor(origin, caFile) {
    this.origin = origin;
    network.send('GET', `${origin}/socket.io/1/?EIO=2&transport=polling&b64=true`, [], '', 0, false, (result) => {
      if (!('failure' in result) && result.status < 400) return this.#open(String(result.body), caFile);
      for (const client of this.clients.values()) tell(client, 'error', 'failure' in result ? result.message : '');
      this.#end();
    });
  }

  /** @type {(handshake: string, caFile: string) => void} */
  #open(handshake, caFile) {
    this.#dialect = handshake.includes('}') ? MODERN : OLD;
    const { path, pingMs } = this.#dialect.readHandshake(handshake);
    this.#link = require('./links.js').openLink(this.origin.replace('http', 'ws') + path, [], caFile, (event) => {
      if (event.type === 'message') return this.#hear(this.#dialect.read(String(event.data)));
      if (event.type !== 'open') return this.#end();
      connections.set(this.origin, this);
      if (this.#dialect.greeting) this.#link?.send(this.#dialect.greeting);
      if (pingMs > 0) this.#pingEvery(0.9 * pingMs);
      for (const namespace of this.clients.keys()) this.join(namespace);
      if (handshake.endsWith('}2:40') && this.clients.has('/')) this.#acceptEarlyConnect();
    });
  }

  /** A server of socket.io 2 may accept the root namespace within its handshake. */
  #acceptEarlyConnect() {
    warn(
      `SocketIO: ${this.origin} sent its connect packet within the handshake, where a phone's client may miss it; ` +
        'a middleware on the server, such as io.use((socket, next) => next()), makes it come over the socket',
    );
    this.#hear({ kind: 'connect', namespace: '/' });
  }

  /** @param {number} milliseconds */
  #pingEvery(milliseconds) {
    this.#pingTimer = loop.schedule(() => {
      this.send({ kind: 'ping', namespace: '/' });
      this.#pingEvery(milliseconds);
    }, milliseconds);
  }

  /** The server joins every client to the root by itself. @param {string} namespace */
  join(namespace) {
    if (namespace !== '/') this.send({ kind: 'connect', namespace });
  }

  /** @param {string} namespace */
  leave(namespace) {
    this.send({ kind: 'disconnect', namespace });
    if (namespace === '/' || this.clients.size === 1) return this.#close();
    this.clients.delete(namespace);
  }

  /** @param {Packet} packet */
  send(packet) {
    this.#link?.send(this.#dialect.write(packet));
  }

  /** @param {Packet} packet */
  #hear({ kind, namespace, name, text }) {
    if (kind === 'ping') return this.#link?.send(this.#dialect.pong);
    const client = this.clients.get(namespace);
    if (!client || kind === 'other') return;
    if (kind !== 'event') client[STATE].isConnected = kind === 'connect';
    tell(client, kind === 'event' ? name : kind, text);
    if (kind === 'disconnect') this.leave(namespace);
  }

  #close() {
    if (connections.get(this.origin) === this) connections.delete(this.origin);
    this.#link?.close(1000, '');
  }

  #end() {
    if (connections.get(this.origin) === this) connections.delete(this.origin);
    loop.cancel(this.#pingTimer);
    for (const client of this.clients.values()) {
      client[STATE].isConnected = false;
      tell(client, 'disconnect');
    }
  }
}

/** The adapter wraps `emit` on the prototype, and calls the class `io`. Calling it connects nothing. */
function SocketIO() {}

/** @type {(client: any, name: string | undefined, text: unknown) => void} */
function post(client, name, text = '') {
  const { connection, namespace, isConnected } = client[STATE];
  if (isConnected) connection.send({ kind: 'event', namespace, name, text: String(text) });
  else tell(client, 'error', 'Client not yet connected');
}

/** @type {import('../device/classes.js').Methods} */
const methods = {
  on(name, handler) {
    this[STATE].handlers.set(String(name), handler);
  },
  emit(name, text) {
    post(this, String(name), text);
  },
  send(text) {
    post(this, undefined, text);
  },
  disconnect() {
    const state = this[STATE];
    if (!state.isConnected) return;
    state.isConnected = false;
    state.connection.leave(state.namespace);
  },
};
Object.assign(SocketIO.prototype, methods, { tag: '' });

/** The URL's path is the namespace. Its query and the options are ignored. @type {(url: string, ...rest: unknown[]) => object} */
SocketIO.connect = function connect(url, ...rest) {
  const [, scheme = '', host, path] = /^(?:(\w+):\/\/)?([^/?#]*)([^?#]*)/.exec(String(url)) ?? [];
  const [origin, namespace] = [`${/^(https|wss)$/.test(scheme) ? 'https' : 'http'}://${host}`, path || '/'];
  connections.get(origin)?.clients.get(namespace)?.disconnect();
  const shared = connections.get(origin);
  const connection = shared ?? new Connection(origin, String(rest.find((value) => typeof value === 'string') ?? ''));
  const client = Object.assign(Object.create(SocketIO.prototype), {
    [STATE]: { connection, namespace, handlers: new Map(), isConnected: false },
  });
  connection.clients.set(namespace, client);
  shared?.join(namespace);
  return client;
};
SocketIO.close = () => {};

module.exports = { SocketIO };
