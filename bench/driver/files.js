'use strict';
// Every call of jsb.fileUtils and localStorage, from scripts. The rows are in bench/files.

const assert = require('node:assert');
const fs = require('node:fs');
const zlib = require('node:zlib');
const { sizesAt } = require('../files/contents.js');
const { bunIn, compare, digits, printRow, run, sampleInTurns } = require('./measure.js');
const { writeFolder } = require('./workloads.js');

const MOST_TIMES_THE_PEER = 1.5;

/** The file of rows, the place that it is asked for, and that place in words. */
const JOBS = [
  ['rows.js', 'folder', 'in a folder'],
  ['rows.js', 'apk', 'in an APK'],
  ['rows.js', 'disk', 'on the disk'],
  ['rows.js', 'temporary', 'in a temporary install'],
  ['rows.js', 'kept', 'in a kept install'],
  ['rows.js', 'memory', ''],
  ['saves.js', 'temporary', 'in a temporary install'],
  ['saves.js', 'kept', 'in a kept install'],
];

/** Gives the folder, and leaves the same files beside it as game.apk. */
async function writePackage({ checkout, scratch }, scale) {
  const { build } = await import('plist');
  const folder = `${scratch}/assets`;
  fs.cpSync(`${checkout}/bench/files`, folder, { recursive: true });
  fs.renameSync(`${folder}/ours.js`, `${folder}/main.js`);
  for (const { label, text, chinese, map, vector, aliases, names } of sizesAt(scale)) {
    const read = {
      'text.json': text,
      'chinese.json': chinese,
      'map.plist': build(map),
      'vector.plist': build(vector),
      'aliases.plist': build(aliases),
    };
    const packed = Object.entries(read).map(([name, content]) => [`${name}.gz`, zlib.gzipSync(content)]);
    const listed = names.map((name, n) => [`tree/${n % 4 === 0 ? 'hd/' : ''}${name}`, '']);
    writeFolder(`${folder}/${label}`, { ...read, ...Object.fromEntries([...packed, ...listed]) });
  }
  run(['zip', '-qr', 'game.apk', 'assets'], { cwd: scratch });
  return folder;
}

function sampleJob({ checkout, jsb, scratch, rounds }, job) {
  const prelude = `${writeFolder(scratch, { 'job.js': `globalThis.job = ${JSON.stringify(job)};` })}/job.js`;
  const newFolder = () => `${fs.mkdtempSync(`${scratch}-`)}/`;
  /** Beside the temporary installs, so that each side's paths are as deep. */
  const inNewFolder = (commandFor) => () => {
    const writable = newFolder();
    try {
      return JSON.parse(run(commandFor(writable)));
    } finally {
      fs.rmSync(writable, { recursive: true });
    }
  };
  const game = job.place === 'apk' ? `${scratch}/game.apk` : job.folder;
  const peer = job.rows === 'saves.js' ? bunIn(checkout) : process.execPath;
  const command = [jsb, 'run', game, '--real-time', '--prelude', prelude];
  return sampleInTurns(rounds, {
    ours: inNewFolder((writable) => (job.place === 'kept' ? [...command, '--writable', writable] : command)),
    theirs: inNewFolder((writable) => [
      peer,
      `${checkout}/bench/files/theirs.js`,
      JSON.stringify({ ...job, writable }),
    ]),
  });
}

exports.files = async (settings) => {
  const [scale, milliseconds] = settings.isQuick ? [0.01, 0] : [1, 30];
  const folder = await writePackage(settings, scale);
  const gaps = [];
  const untimed = new Set();
  const timed = new Set();
  for (const [rows, place, where] of JOBS) {
    const samples = sampleJob(settings, { rows, place, folder, scale, milliseconds, match: settings.match });
    for (const method of samples.ours[0].methods) untimed.add(method);
    samples.ours[0].results.forEach(({ method, work, peer, digest }, index) => {
      const title = [`\`${method}\``, work, where].filter(Boolean).join(', ');
      assert.equal(digest, samples.theirs[0].results[index].digest, `${title}: jsb and its peer disagree`);
      const [ours, theirs] = [samples.ours, samples.theirs].map((all) =>
        Math.min(...all.map(({ results }) => results[index].time)),
      );
      compare(title, [ours], peer, [theirs]);
      gaps.push({ title, ours, peer, theirs, ratio: ours / theirs });
      timed.add(method);
    });
  }
  const without = [...untimed].filter((method) => !timed.has(method));
  assert(settings.match || without.length === 0, `bench/files has no row for ${without.join(', ')}`);
  if (settings.isQuick) return;

  const over = gaps.filter(({ ratio }) => ratio > MOST_TIMES_THE_PEER).length;
  printRow(
    `**The worst of those ${gaps.length}. Over ${digits(MOST_TIMES_THE_PEER)}× the time: ${over}**`,
    '',
    '',
    '',
    '',
  );
  for (const { title, ours, peer, theirs } of gaps.sort((a, b) => b.ratio - a.ratio).slice(0, Math.max(over, 5))) {
    compare(title, [ours], peer, [theirs]);
  }
};
