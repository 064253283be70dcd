'use strict';
// A frame of `jsb play`, from the page's asking for it until its picture has come.

const { spawn } = require('node:child_process');
const { once } = require('node:events');
const fs = require('node:fs');
const path = require('node:path');
const readline = require('node:readline');
const { WebSocket } = require('ws');
const { writeTinyQuest } = require('./builds.js');
const { compare, describeTime, digits, median, optionsOfRealGame, printRow } = require('./measure.js');

const USUAL_SPRITES = 200;
const MILLISECONDS_AT_30_A_SECOND = 1000 / 30;
/** A game has shown its first screen by then. */
const FRAMES_TO_SKIP = 300;

/** They all move, so that no picture is like the last. */
const writeSprites = (folder, count, checkout) =>
  writeTinyQuest(
    folder,
    checkout,
    `const sprites = Array.from({ length: ${count} }, (_, n) => art.add(scene, 'Sprite', (n * 37) % 640, (n * 53) % 360, 32));
    for (const sprite of sprites) art.show(sprite);
    setInterval(() => sprites.forEach((sprite) => (sprite.x = (sprite.x + 1) % 640)));`,
  );

/** In KiB, of the largest process. */
function peakMemoryOf(pid) {
  const own = /VmHWM:\s*(\d+)/.exec(fs.readFileSync(`/proc/${pid}/status`, 'utf8'))[1];
  const children = fs.readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g) ?? [];
  return Math.max(Number(own), ...children.map(peakMemoryOf));
}

/** Each sample is the mean of 120 frames, and so has one checkpoint in it. */
async function sampleFrames({ jsb, scratch, rounds }, game, options = {}) {
  const child = spawn(jsb, ['play', game], { ...options, cwd: scratch, stdio: ['ignore', 'pipe', 'ignore'] });
  const closed = once(child, 'close');
  const [url] = await Promise.race([once(readline.createInterface(child.stdout), 'line'), closed]);
  if (typeof url !== 'string') throw new Error(`jsb play ${game} failed`);
  const socket = new WebSocket(url.replace('http', 'ws'));
  await once(socket, 'open');
  const send = (type, text) => socket.send(JSON.stringify({ type, text }));
  async function timeFrames(count) {
    const start = performance.now();
    for (let played = 0; played < count; played++) {
      send('step');
      send('next');
      await once(socket, 'message');
    }
    return (performance.now() - start) / count;
  }
  // A paused game's panel is read in every frame, which a running game's is not.
  send('panel', 'log');
  await timeFrames(FRAMES_TO_SKIP);
  const samples = [];
  while (samples.length < rounds) samples.push(await timeFrames(120));
  const peak = peakMemoryOf(child.pid);
  socket.terminate();
  child.kill();
  await closed;
  return { samples, peak };
}

exports.play = async (settings) => {
  const generated = writeSprites(`${settings.scratch}/Generated game`, USUAL_SPRITES, settings.checkout);
  for (const game of [generated, ...settings.games]) {
    const { samples } = await sampleFrames(settings, game, game === generated ? {} : optionsOfRealGame(game));
    const allowed = samples.map(() => MILLISECONDS_AT_30_A_SECOND);
    compare(`${path.basename(game)}: a frame of \`play\``, samples, '30 frames a second', allowed);
  }
};

exports.playGrowth = async (settings) => {
  for (const count of [USUAL_SPRITES, 10 * USUAL_SPRITES]) {
    const game = writeSprites(`${settings.scratch}/sprites-${count}`, count, settings.checkout);
    const { samples, peak } = await sampleFrames(settings, game);
    const work = `${digits(count)} moving sprites in a frame of \`play\``;
    printRow(work, describeTime(median(samples)), `${digits(peak / 1024)} MiB`);
  }
};
