'use strict';
// Generated Creator builds with assets to check and screens to explore.

const crypto = require('node:crypto');
const fs = require('node:fs');
const zlib = require('node:zlib');
const { run } = require('./measure.js');
const { writeFolder } = require('./workloads.js');

const read = (file) => fs.readFileSync(file, 'utf8');
const uuidOf = (n) => `${(10_000_000 + n).toString().split('').reverse().join('')}-0000-0000-0000-000000000000`;

/** The example game, with its planted fault mended. */
function writeTinyQuest(folder, checkout, onLaunch = '') {
  run([`${checkout}/examples/tiny-quest/build`, folder]);
  fs.appendFileSync(
    `${folder}/src/project.js`,
    `player.weapon = {}; cc.director.on(cc.Director.EVENT_AFTER_SCENE_LAUNCH, (scene) => { ${onLaunch} });`,
  );
  return folder;
}

function pngChunk(name, data) {
  const body = Buffer.concat([Buffer.from(name), data]);
  const chunk = Buffer.concat([Buffer.alloc(4), body, Buffer.alloc(4)]);
  chunk.writeUInt32BE(data.length);
  // A gzip file ends with its content's CRC and size. Node 18 has no other way to a CRC.
  chunk.writeUInt32BE(zlib.gzipSync(body, { level: 0 }).subarray(-8).readUInt32LE(), chunk.length - 4);
  return chunk;
}

/** Gives a function that makes a different PNG of 190 KB for each number. Its pixels pack about as well as art's do. */
function imageMaker() {
  const side = 296;
  const stride = 1 + 4 * side;
  const noise = crypto.createHash('shake128', { outputLength: side * stride }).digest();
  const rows = noise.map((byte, at) => (at % stride === 0 ? 1 : byte & 15));
  const header = Buffer.from([0, 0, side >> 8, side & 255, 0, 0, side >> 8, side & 255, 8, 6, 0, 0, 0]);
  const start = [Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'), pngChunk('IHDR', header)];
  const end = [pngChunk('IDAT', zlib.deflateSync(rows)), pngChunk('IEND', Buffer.alloc(0))];
  return (n) => Buffer.concat([...start, pngChunk('tEXt', Buffer.from(`Title\0${n}`)), ...end]);
}

/**
 * The tests' small game with a bundle of so many assets. With `hasImages`, every sixth is an image, which the next five
 * need, so that 30,000 come to 1 GB.
 */
function writeAssets(folder, count, checkout, hasImages = false) {
  fs.cpSync(`${checkout}/tests/device/game`, folder, { recursive: true });
  const imageOf = imageMaker();
  const assetInfos = [];
  for (let n = 0; n < count; n++) {
    const uuid = uuidOf(n);
    const place = `${uuid.slice(0, 2)}/${uuid}`;
    const asset = { type: 'cc.Asset' };
    if (hasImages && n % 6 > 0) asset.needs = [uuidOf(n - (n % 6))];
    if (hasImages && n % 6 === 0) {
      asset.native = `native/${place}.png`;
      writeFolder(folder, { [`assets/main/${asset.native}`]: imageOf(n) });
    }
    writeFolder(folder, { [`assets/main/import/${place}.json`]: JSON.stringify(asset) });
    assetInfos.push({ uuid, path: `asset${n}` });
  }
  return writeFolder(folder, {
    'main.js': read(`${folder}/main.js`).replace(
      /cc\.game\.run.*/,
      "require('src/loaders.js'); cc.assetManager.loadBundle('main', () => { $& });",
    ),
    'src/loaders.js': read(`${checkout}/tests/app/check/loaders.js`),
    'assets/main/config.json': JSON.stringify({ assetInfos }),
  });
}

/** Writes a large game as FOLDER/assets and as FOLDER/game.apk, which stores its images unpacked, as Gradle does. */
function writeLargePackage(folder, count, checkout) {
  writeAssets(`${folder}/assets`, count, checkout, true);
  run(['zip', '-qr', '-n', '.png', 'game.apk', 'assets'], { cwd: folder });
}

module.exports = { writeAssets, writeLargePackage, writeTinyQuest };
