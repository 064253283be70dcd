'use strict';
// Usage: blemishes.js JSB
// Puts sound and flawed texts into the small games of Creator 2 and 3, and reads what a search says of them.

const assert = require('node:assert/strict');
const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');

const [CLAMP, SHRINK] = [1, 2];
const [START, MIDDLE] = [0, 1];
/** Its digits are 10 wide. */
const DIGITS = {
  fontSize: 20,
  fontDefDictionary: Object.fromEntries([...'0123456789'].map((digit) => [digit.charCodeAt(0), { xAdvance: 10 }])),
};
const LABEL = { fontSize: 20, lineHeight: 20, horizontalAlign: START, verticalAlign: START, enableWrapText: true };
const line = { overflow: CLAMP, enableWrapText: false };
const hugeCanvas = { _assemblerData: { canvas: { width: 100, height: 2048 } }, size: { width: 100, height: 2200 } };

/** A label of 100 by 40, unless it says otherwise, and what is said of it. */
const rowsWith = (font) => [
  [{ string: 'undefined' }, 'shows undefined'],
  [{ string: '得分NaN%' }, 'shows NaN, in "得分NaN%"'],
  [{ string: 'NaNNaN' }, 'shows NaNNaN'],
  [{ string: 'Hi,[object Object]' }, 'shows [object Object], in "Hi,[object Object]"'],
  [{ string: 'Level null' }, 'shows null, in "Level null"'],
  [{ string: 'This offer is null and void' }],
  [{ string: 'NaNoWriMo annulled Undefined' }],
  [{ string: 'NaN', enabled: false }],
  [{ string: 'NaN', node: { active: false } }],
  [{ string: 'NaN', node: { x: 5000, position: [5000, 0, 0] } }],
  [{ type: 'RichText', string: '<b>Na</b>N &lt; 3' }, 'shows NaN, in "NaN < 3"'],
  [{ type: 'RichText', string: '<color=undefined>Gold</color>' }],
  [{ type: 'EditBox', string: 'undefined' }, 'shows undefined'],
  [{ type: 'EditBox', string: 'undefined', inputFlag: 0 }],

  [{ string: '1.5K', font }, 'shows "1.5K", but its font "digits" lacks ".K"'],
  [{ type: 'RichText', string: '<b>-1</b>', font }, 'shows "-1", but its font "digits" lacks "-"'],
  [{ string: '1 2\n3\u200b', font }],
  [{ string: 'Menu \ue001' }, 'shows "Menu \\u{e001}", but its font lacks "\\u{e001}"'],
  [{ string: 'Half \ud83d' }, 'shows "Half \\ud83d", but its font lacks "\\ud83d"'],
  [{ string: 'Привет 你好 😀' }],
  [{ string: 'مرحبا สวัสดี' }],
  [{ string: '1ก', font }, 'shows "1ก", but its font "digits" lacks "ก"'],

  [{ string: '0123456789', font, ...line }],
  [{ string: '012345678901', font, ...line }, 'is too narrow for "012345678901"'],
  [{ string: '012345678901', font, ...line, horizontalAlign: MIDDLE }],
  [{ string: 'Congratulations', ...line }, 'is too narrow for "Congratulations"'],
  [{ string: 'Congratulations', overflow: SHRINK }],
  [{ string: 'Seven brave\n\n', overflow: CLAMP }],
  [{ string: 'Seven brave knights', overflow: CLAMP }, 'cuts off 1 of the 3 lines of "Seven brave knights"'],
  [{ string: '七个勇敢的骑士出发了吗', overflow: CLAMP }, 'cuts off 1 of the 3 lines of "七个勇敢的骑士出发了吗"'],
  [{ string: 'ب'.repeat(24), overflow: CLAMP }],
  [{ string: 'Low', overflow: CLAMP, size: { width: 100, height: 8 } }, 'is too low for "Low"'],
  [{ string: 'Snug', overflow: CLAMP, lineHeight: 60, verticalAlign: MIDDLE, size: { width: 100, height: 18 } }],
  [{ string: `${'\n'.repeat(109)}End`, ...hugeCanvas }, 'cuts off 1 of the 110 lines of "End"'],
];

const GENERATIONS = [
  {
    game: 'device/game',
    scene: 'res/scenes/Menu.json',
    font: { name: 'digits', _fntConfig: DIGITS },
    // Its labels would take the size of their text.
    addition: ['src/project.js', 'cc.components.RichText = cc.RichText; delete cc.Label.prototype.onLoad;'],
    describe: (type, settings, size) => ({ ...size, components: { [type]: settings } }),
  },
  {
    game: 'creator3/game',
    scene: 'assets/main/import/01.json',
    font: { name: 'digits', fntConfig: DIGITS },
    describe: (type, settings, size) => ({ components: { 'cc.UITransform': size, [`cc.${type}`]: settings } }),
  },
];

for (const { game, scene, font, addition, describe } of GENERATIONS) {
  const folder = fs.mkdtempSync(`${os.tmpdir()}/jsb-blemishes-`);
  process.on('exit', () => fs.rmSync(folder, { recursive: true }));
  fs.cpSync(`${__dirname}/../../${game}`, `${folder}/game`, { recursive: true });
  if (addition) fs.appendFileSync(`${folder}/game/${addition[0]}`, addition[1]);
  const rows = rowsWith(font);
  const nameOf = (index) => String.fromCodePoint(0x4e00 + index);
  const saved = JSON.parse(fs.readFileSync(`${folder}/game/${scene}`, 'utf8'));
  for (const [index, [{ type = 'Label', size = { width: 100, height: 40 }, node, ...settings }]] of rows.entries())
    saved.children[0].children.push({
      name: nameOf(index),
      ...describe(type, { ...LABEL, ...settings }, size),
      ...node,
    });
  fs.writeFileSync(`${folder}/game/${scene}`, JSON.stringify(saved));

  spawnSync(process.argv[2], 'explore game --steps 1 --no-cache'.split(' '), { cwd: folder });
  const page = fs.readFileSync(`${folder}/jsb-explore/index.html`, 'utf8');
  const blemishes = JSON.parse(/id="data">(.*)<\/script>/.exec(page)[1]).blemishes.filter(({ screen }) => screen === 0);
  assert.deepEqual(
    blemishes.map(({ message }) => message),
    rows.flatMap(([, finding], index) => (finding ? `"Canvas/${nameOf(index)}" ${finding}` : [])),
  );
  assert.deepEqual([...new Set(blemishes.map(({ kind }) => kind))], ['raw value', 'missing letter', 'cut off']);
  const { x, y, width, height } = blemishes[0].box;
  assert.deepEqual([x * 640, y * 360, width * 640, height * 360].map(Math.round), [270, 160, 100, 40]);
}
