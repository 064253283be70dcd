'use strict';
// Usage: play.js JSB
// Holds `jsb play` to its promises, with a client that is no browser.

const assert = require('node:assert/strict');
const { execFileSync } = require('node:child_process');
const { once } = require('node:events');
const fs = require('node:fs');
const http = require('node:http');
const net = require('node:net');
const { test } = require('node:test');
const { Desk, connect, until } = require('./session.js');

/** Its title sums up each event that it has heard, with the frame, and its saves count them over restarts. */
const LISTENER = `
  player.weapon = {};
  let heard = 0;
  const show = () => (cc.find('Canvas/Title').getComponent(cc.Label).string = localStorage.getItem('events') + ':' + heard);
  for (const name of 'TouchStart TouchMove TouchEnd KeyDown KeyUp MouseDown MouseMove MouseUp MouseWheel'.split(' ')) {
    const own = jsb['on' + name];
    jsb['on' + name] = (event) => {
      for (const letter of name + JSON.stringify(event) + performance.now()) heard = (heard * 31 + letter.charCodeAt(0)) | 0;
      localStorage.setItem('events', Number(localStorage.getItem('events')) + 1);
      if (event.keyCode === 27) while (true);
      own?.(event);
      show();
    };
  }
  cc.director.on(cc.Director.EVENT_AFTER_SCENE_LAUNCH, show);`;

const PLAY_BUTTON = { x: 640, y: 320 };
const TITLE = { x: 640, y: 120 };

function scenario(title, body, code = LISTENER) {
  test(title, async () => {
    const desk = new Desk(process.argv[2]).buildGame(code);
    await body(desk).finally(() => desk.close());
  });
}

const frameOf = (page) => page.view.status.frame;
const titleOf = (page) => page.view.tree.find(([, row]) => row.includes('Title'))[1].split('"')[1];
const sleep = (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds));

async function checkThatItRuns(page) {
  const frame = frameOf(page);
  await until(() => frameOf(page) > frame + 5);
}

/** Pauses, and waits until all that was sent has been played. */
async function settle(page) {
  const speed = page.view.status.speed === 1.5 ? 2.5 : 1.5;
  page.send('pause');
  page.send('speed', { id: speed });
  await until(() => page.view.status.speed === speed);
}

async function pressKey(page, text) {
  for (const type of ['keyDown', 'keyUp']) page.send(type, { text });
  await settle(page);
}

function diceOf(seed) {
  const share = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  return { share, pick: (items) => items[Math.floor(share() * items.length)] };
}

/** The processes whose working folder is the desk's. */
const processesAt = (desk) =>
  fs.readdirSync('/proc').filter((pid) => {
    try {
      return fs.readlinkSync(`/proc/${pid}/cwd`) === fs.realpathSync(desk.folder);
    } catch {
      return false;
    }
  });

scenario('only the holder of the address gets in', async (desk) => {
  const { url } = await desk.play('game');
  const { origin, port } = new URL(url);
  const statusOf = async (address, headers) => {
    const [response] = await once(http.get(address, { headers }), 'response');
    return response.resume().statusCode;
  };
  assert.match(url, /^http:\/\/127\.0\.0\.1:\d+\/[\d-]{20,}$/);
  assert.equal(await statusOf(url), 200);
  assert.equal(await statusOf(url, { host: 'localhost:8000', origin: 'http://localhost:8000' }), 200);
  for (const path of ['/', '/json', '/1-2-3-4']) assert.equal(await statusOf(origin + path), 404);
  await assert.rejects(connect(`${origin}/1-2-3-4`), /404/);
  const foreign = ['http://game.test', 'http://127.0.0.1:1', 'null'].map((each) => ({ origin: each }));
  for (const headers of [{ host: `game.test:${port}` }, ...foreign]) {
    assert.equal(await statusOf(url, headers), 403);
    await assert.rejects(connect(url, { headers }), /403/);
  }

  const page = await connect(url, { origin });
  const idle = Array.from({ length: 100 }, () => net.connect(port, '127.0.0.1').resume());
  await Promise.any(idle.map((socket) => once(socket, 'close')));
  await checkThatItRuns(page);
  assert.equal(await statusOf(url), 200);
  for (const socket of idle) socket.destroy();

  const second = desk.run('play', 'game', '--port', port);
  assert.match(second.stderr, /Address already in use/);
  assert.equal(second.status, 2);
});

scenario('what cannot be played or written is refused at once', async (desk) => {
  desk.write('mine.test.ts', 'mine');
  desk.write('main.js', '');
  desk.write('fails.ts', 'export default async () => { throw new Error("no way in"); };');
  for (const [words, reason] of [
    ['game --output mine.test.ts', /jsb did not write mine.test.ts/],
    ['game --output notes.txt', /must end in .ts or .js/],
    ['game --output main.js/a.test.ts', /Not a directory/],
    ['game --port 65536', /from 0 to 65535/],
    ['game --start absent.ts', /absent.ts/],
    ['game --start fails.ts', /--start: Error: no way in/],
    ['main.js', /has no screens/],
  ]) {
    const refusal = desk.run('play', ...words.split(' '));
    assert.match(refusal.stderr, reason);
    assert.deepEqual([refusal.status, refusal.stdout], [2, '']);
  }
  assert.equal(desk.read('mine.test.ts'), 'mine');
  assert.deepEqual(fs.readdirSync(desk.path('tmp')), []);
});

for (const platform of ['android', 'windows']) {
  scenario(`any input on ${platform} replays to the same events in the same frames`, async (desk) => {
    const session = await desk.play('game', '--platform', platform);
    const page = await connect(session.url);
    const { share, pick } = diceOf(platform.length);
    const types = 'down down move move up up keyDown keyUp release wheel rightClick backKey checkVisible'.split(' ');
    page.send('speed', { id: 4 });
    for (let sent = 1; sent <= 300; sent++) {
      const place = { x: share() * 1400 - 60, y: share() * 800 - 40 };
      page.send(pick(types), { id: pick([0, 0, 1]), text: pick(['a', 'ArrowUp']), ...place });
      if (sent % 100 === 50) page.send('restart');
      if (share() < 0.3) await sleep(share() * 20);
      if (sent % 100 > 0) continue;
      await settle(page);
      page.send('checkText', { id: page.view.tree[1][0] });
      page.send('checkScreen');
      await settle(page);
      page.send('resume');
    }
    await session.stop();
    assert.equal(desk.read('recording.test.ts').match(/toHaveText\("\d{2,}:-?\d+"\)/g).length, 3);
    desk.checkThatItPasses('recording.test.ts');
  });
}

scenario('a touch reads as a tap, a held key as a press, and a drag as strokes', async (desk) => {
  const session = await desk.play('game', '--output', 'tests/shop.test.ts');
  const page = await connect(session.url);
  await settle(page);
  const corner = { x: 100, y: 700 };
  const script = [
    ...[['down', corner], ['step'], ['step'], ['up']],
    ...[['keyDown', { text: 'w' }], ['step'], ['keyUp', { text: 'w' }]],
    ...[['down', corner], ['move', { x: 200, y: 600 }], ['down', { id: 7, ...corner }], ['release']],
    ...[['down', PLAY_BUTTON], ['up'], ['step'], ['step']],
  ];
  for (const [type, fields] of script) {
    page.send(type, fields);
    await settle(page);
  }
  await session.stop();
  const lines = desk.read('tests/shop.test.ts').split('\n').slice(2);
  assert.deepEqual(
    lines.map((line) => line.trim()).filter((line) => !line.includes('game.step(')),
    [
      'test("shop", async () => {',
      'await game.boot();',
      'await game.tap({ x: 50, y: 10 }, { frames: 3 });',
      'await game.press("w", { frames: 2 });',
      'await game.touch.down({ x: 50, y: 10 });',
      'await game.touch.move({ x: 100, y: 60 }, { frames: 4 });',
      'await game.touch.down({ x: 50, y: 10 }, { id: 1 });',
      'await game.touch.up();',
      'await game.touch.up({ id: 1 });',
      'await game.getByName("Play").tap();',
      'await game.waitForScene("Village");',
      '}, 120_000);',
      '',
    ],
  );
});

scenario('bad messages leave the game running', async (desk) => {
  const session = await desk.play('game');
  const page = await connect(session.url);
  const { share, pick } = diceOf(1);
  const types = `down move up keyDown keyUp wheel rightClick type tap checkText checkVisible point panel speed step back
    constructor __proto__ toString nothing`.split(/\s+/);
  const values = [0, -1, 3, 0.5, 1e308, -1e308, '', 'tree', '\ud800', '");throw 1;//', '\0', null, true, [], {}];
  for (const text of ['', '{', 'null', '[]', '7', '{"type":5}', '{"x":1e999}', '['.repeat(30_000) + ']'.repeat(30_000)])
    page.socket.send(text);
  for (let sent = 0; sent < 1500; sent++) {
    const fields = ['id', 'x', 'y', 'text'].filter(() => share() < 0.4).map((name) => [name, pick(values)]);
    const bytes = Buffer.from(JSON.stringify({ type: pick(types), ...Object.fromEntries(fields) }));
    if (share() < 0.1) bytes[Math.floor(share() * bytes.length)] = share() * 256;
    page.socket.send(bytes);
  }
  page.send('release');
  await settle(page);
  await pressKey(page, 'a');
  page.send('resume');
  await checkThatItRuns(page);
  assert.deepEqual(page.view.problems, []);

  page.socket.send(' '.repeat((64 << 10) + 1));
  await once(page.socket, 'close');
  await checkThatItRuns(await connect(session.url));
  await session.stop();
  desk.checkThatItPasses('recording.test.ts');
});

scenario('a slow reader and a second tab leave the game running, and a closed tab pauses it', async (desk) => {
  const session = await desk.play('game');
  const slow = await connect(session.url);
  slow.socket.pause();
  slow.send('speed', { id: 16 });
  slow.send('keyDown', { text: 'a' });
  const asking = setInterval(() => slow.send('next'), 1);
  await until(() => fs.existsSync(desk.path('recording.test.ts')) && /step\(\d{3,}\)/.test(desk.read('recording.test.ts')));
  clearInterval(asking);

  const second = await connect(session.url);
  assert.ok(second.picture);
  slow.socket.resume();
  await once(slow.socket, 'close');
  await checkThatItRuns(second);
  await until(() => second.view.code.some((line) => line.includes('game.press("a"')));

  // The file has the frames played, and so stands still when the game does.
  second.socket.close();
  await until(async () => {
    const before = desk.read('recording.test.ts');
    await sleep(1500);
    return desk.read('recording.test.ts') === before;
  });
  const third = await connect(session.url);
  assert.ok(frameOf(third) >= frameOf(second));
  await checkThatItRuns(third);
});

scenario('going back restores the game, its saves and the recording, even after a crash', async (desk) => {
  const session = await desk.play('game');
  const page = await connect(session.url);
  await pressKey(page, 'a');
  const [title, frame] = [titleOf(page), frameOf(page)];
  page.send('speed', { id: 16 });
  page.send('resume');
  await until(() => frameOf(page) > frame + 25 * 120);
  await settle(page);
  const { moments } = page.view.status;
  assert.ok(moments.length <= 20 && moments[0].frame === 0, JSON.stringify(moments));
  assert.ok(processesAt(desk).length <= 24);

  await pressKey(page, 'b');
  page.send('checkScreen');
  await until(() => fs.existsSync(desk.path('recording.test.ts-snapshots/screen-1.png')));
  const childrenOf = (pid) => fs.readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8');
  const startOf = (pid) => Number(fs.readFileSync(`/proc/${pid}/stat`, 'utf8').split(' ')[21]);
  const [playing] = processesAt(desk)
    .filter((pid) => !childrenOf(pid))
    .sort((a, b) => startOf(b) - startOf(a));
  process.kill(Number(playing), 'SIGKILL');
  page.send('step');
  await until(() => page.view.status.end === 'The game crashed: Killed.');

  page.send('back', { id: moments.at(-2).frame });
  await settle(page);
  assert.deepEqual([frameOf(page), titleOf(page), page.view.status.end], [moments.at(-2).frame, title, '']);
  await pressKey(page, 'c');
  assert.match(titleOf(page), /^4:/);
  page.send('checkText', TITLE);
  await settle(page);
  await session.stop();
  assert.deepEqual(desk.read('recording.test.ts').match(/press\("."|toHave\w+/g), ['press("a"', 'press("c"', 'toHaveText']);
  assert.deepEqual(fs.readdirSync(desk.path('recording.test.ts-snapshots')), []);
  desk.checkThatItPasses('recording.test.ts');
});

scenario('a start module leads on to another recording, and to a search', async (desk) => {
  const first = await desk.play('game', '--output', 'village.start.ts');
  let page = await connect(first.url);
  for (const type of ['down', 'up', 'checkScreen']) page.send(type, PLAY_BUTTON);
  await until(() => page.view.status.scene === 'Village');
  await first.stop();
  const circle = desk.run('play', 'game', '--start', 'village.start.ts', '--output', './village.start.ts');
  assert.match(circle.stderr, /which is an input/);

  const second = await desk.play('game', '--start', 'village.start.ts', '--output', 'tests/village.test.ts');
  page = await connect(second.url);
  assert.equal(page.view.status.scene, 'Village');
  page.send('restart');
  await pressKey(page, 'a');
  page.send('checkText', TITLE);
  page.send('saveStart');
  await settle(page);
  assert.match(await second.stop(), /Wrote tests\/village.test.ts\nWrote tests\/village.start.ts\n$/);
  assert.match(desk.read('tests/village.test.ts'), /import start from "..\/village.start.ts"[^]*toHaveText\("4:/);
  desk.checkThatItPasses('tests/village.test.ts');
  const search = desk.run('explore', 'game', '--start', 'tests/village.start.ts', '--steps', '30');
  assert.equal(search.status, 0, search.stderr);
});

scenario("a file that is somebody else's stays as it is", async (desk) => {
  desk.write('recording.test.ts', 'mine');
  desk.write('jsb.config.json', '{"output": "searches"}');
  const session = await desk.play('game');
  const page = await connect(session.url);
  await pressKey(page, 'a');
  await until(() => fs.existsSync(desk.path('recording-2.test.ts')));
  const edited = `${desk.read('recording-2.test.ts')}// edited`;
  desk.write('recording-2.test.ts', edited);
  await pressKey(page, 'b');
  await until(() => page.view.status.file === 'recording-3.test.ts');
  await session.stop();
  assert.deepEqual([desk.read('recording.test.ts'), desk.read('recording-2.test.ts')], ['mine', edited]);
  assert.match(desk.read('recording-3.test.ts'), /press\("a"[^]*press\("b"/);

  const again = await desk.play('game', '--output', 'recording-3.test.ts');
  await pressKey(await connect(again.url), 'c');
  await again.stop();
  assert.deepEqual(desk.read('recording-3.test.ts').match(/press\("."/g), ['press("c"']);
});

scenario('a recording that cannot be saved says so, and is printed at the end', async (desk) => {
  const session = await desk.play('game', '--output', 'tests/shop.test.ts');
  const page = await connect(session.url);
  fs.rmSync(desk.path('tests'), { recursive: true, force: true });
  desk.write('tests', 'in the way');
  await pressKey(page, 'a');
  await until(() => page.view.status.notice.startsWith('The recording is not saved: '));
  assert.match(await session.stop(), /game.press\("a"/);
});

scenario('running out of files ends it with the recording, and leaves nothing behind', async (desk) => {
  const session = await desk.play('game');
  const page = await connect(session.url);
  await pressKey(page, 'a');
  execFileSync('prlimit', ['--pid', session.child.pid, `--nofile=${fs.readdirSync(`/proc/${session.child.pid}/fd`).length + 4}`]);
  page.send('keyDown', { text: 'b' });
  page.send('speed', { id: 16 });
  page.send('resume');
  assert.match(await session.ended, /Wrote recording.test.ts\nerror: .*Too many open files/);
  assert.equal(session.child.exitCode, 2);
  assert.match(desk.read('recording.test.ts'), /press\("a"[^]*down\("b"/);
  assert.deepEqual([processesAt(desk), fs.readdirSync(desk.path('tmp'))], [[], []]);
});

scenario(
  'a game that quits gives a test that passes',
  async (desk) => {
    const session = await desk.play('game');
    const page = await connect(session.url);
    page.send('keyDown', { text: 'q' });
    await until(() => page.view.status.end === 'The game has quit.');
    await session.stop();
    assert.match(desk.read('recording.test.ts'), /expect\(quit\).toHaveBeenCalled/);
    desk.checkThatItPasses('recording.test.ts');
  },
  'jsb.onKeyDown = () => setTimeout(() => close(), 100);',
);

for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGKILL']) {
  scenario(`${signal} leaves no process, port or temporary file, though the game hangs`, async (desk) => {
    const session = await desk.play('game');
    const page = await connect(session.url);
    await pressKey(page, 'a');
    await until(() => fs.existsSync(desk.path('recording.test.ts')));
    page.send('keyDown', { text: 'Escape' });
    const hasInstall = fs.readdirSync(desk.path('tmp'), { recursive: true }).some((name) => name.endsWith('/writable'));
    assert.ok(hasInstall && processesAt(desk).length >= 4);
    await sleep(100);
    await session.stop(signal);
    assert.equal(session.child.signalCode, signal);
    await until(() => processesAt(desk).length === 0);
    assert.deepEqual(fs.readdirSync(desk.path('tmp')), []);
    await assert.rejects(connect(session.url), /ECONNREFUSED/);
    assert.match(desk.read('recording.test.ts'), /press\("a"/);
  });
}
