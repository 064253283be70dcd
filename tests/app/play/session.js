'use strict';
// Starts `jsb play`, and talks to it as its page does.

const assert = require('node:assert/strict');
const { execFileSync, spawn, spawnSync } = require('node:child_process');
const { once } = require('node:events');
const fs = require('node:fs');
const os = require('node:os');
const readline = require('node:readline');
const { WebSocket } = require('ws');

/** Tries until the function gives something truthy. */
async function until(find) {
  for (const deadline = Date.now() + 60_000; Date.now() < deadline; await new Promise((go) => setTimeout(go, 5))) {
    const found = await find();
    if (found) return found;
  }
  throw new Error(`This never held: ${find}`);
}

/** A working folder with a temporary folder of its own. All that it starts ends with it. */
class Desk {
  constructor(jsb) {
    this.jsb = jsb;
    this.folder = fs.mkdtempSync(`${os.tmpdir()}/jsb-play-`);
    fs.mkdirSync(this.path('tmp'));
    this.options = { cwd: this.folder, env: { ...process.env, TMPDIR: this.path('tmp') }, encoding: 'utf8' };
    this.children = [];
  }

  path = (name) => `${this.folder}/${name}`;
  read = (name) => fs.readFileSync(this.path(name), 'utf8');
  write = (name, text) => fs.writeFileSync(this.path(name), text);
  run = (...words) => spawnSync(this.jsb, words, { ...this.options, timeout: 120_000 });

  checkThatItPasses(file) {
    const replay = this.run('test', file, '--ci');
    assert.equal(replay.status, 0, replay.stdout + replay.stderr);
  }

  /** The example, as the folder `game`, with more code at the end of its project script. */
  buildGame(code = '') {
    execFileSync(`${__dirname}/../../../examples/tiny-quest/build`, [this.path('game')]);
    fs.appendFileSync(this.path('game/src/project.js'), code);
    return this;
  }

  async play(...words) {
    const child = spawn(this.jsb, ['play', ...words], this.options);
    this.children.push(child);
    let said = '';
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (said += text));
    const closed = once(child, 'close');
    const [url] = await Promise.race([once(readline.createInterface(child.stdout), 'line'), closed]);
    if (typeof url !== 'string') throw new Error(`jsb play ended: ${said}`);
    const ended = closed.then(() => said);
    return { url, child, ended, stop: (signal = 'SIGINT') => (child.kill(signal), ended) };
  }

  async close() {
    for (const child of this.children)
      if (child.exitCode === null && child.signalCode === null && child.kill()) await once(child, 'close');
    fs.rmSync(this.folder, { recursive: true });
  }
}

/** A page without a browser. Its `view` is what it has been told. */
async function connect(url, options) {
  const socket = new WebSocket(url.replace('http', 'ws'), options);
  const page = {
    socket,
    view: { status: {} },
    updates: 0,
    pictures: 0,
    send: (type, fields) => socket.send(JSON.stringify({ type, ...fields })),
  };
  socket.on('message', (bytes) => {
    const end = bytes.indexOf('\n');
    Object.assign(page.view, JSON.parse(bytes.subarray(0, end)));
    page.updates++;
    if (end + 1 < bytes.length) Object.assign(page, { picture: bytes.subarray(end + 1), pictures: page.pictures + 1 });
    page.send('next');
  });
  await once(socket, 'open');
  page.send('next');
  await until(() => page.updates);
  return page;
}

module.exports = { Desk, connect, until };
