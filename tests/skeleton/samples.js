// Small skeletons, for the tests and for the fuzzer.

const heroData = () => ({
  name: 'hero',
  bone: [{ name: 'root' }, { name: 'arm', parent: 'root', length: 10, transform: { x: 10 } }],
  slot: [{ name: 'hand', parent: 'arm' }],
  skin: [{ slot: [{ name: 'hand', display: [{ name: 'box' }] }] }],
  animation: [
    {
      name: 'walk',
      duration: 16,
      playTimes: 0,
      frame: [
        { duration: 8, events: [{ name: 'left' }] },
        { duration: 8, events: [{ name: 'right', ints: [2] }] },
      ],
      bone: [
        {
          name: 'arm',
          translateFrame: [
            { duration: 16, tweenEasing: 0 },
            { duration: 0, x: 64 },
          ],
        },
      ],
    },
    {
      name: 'attack',
      duration: 8,
      frame: [
        { duration: 4 },
        { duration: 4, sound: 'swish', events: [{ name: 'hit', bone: 'arm', strings: ['hard'] }] },
        { duration: 0, event: 'done' },
      ],
      bone: [
        {
          name: 'arm',
          rotateFrame: [
            { duration: 8, tweenEasing: 0 },
            { duration: 0, rotate: 90 },
          ],
        },
      ],
    },
  ],
});

function dragonBonesBinary() {
  const bytesOf = (array) => [...new Uint8Array(array.buffer)];
  const animation = [{ name: 'attack', duration: 8, offset: [0, 0, 0], action: 7, bone: { arm: [12, 0] } }];
  const header = {
    frameRate: 16,
    offset: [0, 0, 0, 0, 0, 0, 0, 16, 16, 18, 34, 28],
    armature: [{ ...heroData(), animation, actions: [{ type: 10, name: 'hit' }] }],
  };
  const json = [...JSON.stringify(header)].map((letter) => letter.charCodeAt(0));
  return [
    ...[68, 66, 68, 84, 0, 0, 0, 1, ...bytesOf(new Uint32Array([json.length])), ...json],
    ...bytesOf(new Float32Array([0, 0, Math.PI / 2, 0])),
    ...bytesOf(new Int16Array([0, 1, 8, 0, 0, 0, 4, 1, 0])),
    ...bytesOf(new Uint16Array([100, 0, 2, 2, 0, 0, 2, 100, 0, 2, 0, 0, 4, 6])),
  ];
}

function spineBinary() {
  const float = (...values) =>
    values.flatMap((value) => [...new Uint8Array(new Float32Array([value]).buffer)].reverse());
  const text = (ascii) => [ascii.length + 1, ...[...ascii].map((letter) => letter.charCodeAt(0))];
  const WHITE = [255, 255, 255, 255];
  return [
    ...[text('hash'), text('3.8.99'), float(0, 0, 16, 16), 0, [2, text('box'), text('hit')]],
    ...[
      2,
      [text('root'), float(0, 0, 0, 1, 1, 0, 0, 0), 0, 0],
      [text('arm'), 0, float(0, 10, 0, 1, 1, 0, 0, 10), 0, 0],
    ],
    ...[1, [text('hand'), 1, WHITE, WHITE, 1, 0], 0, 0, 0],
    ...[1, [0, 1, [1, 0, 0, 0, float(0, 0, 0, 1, 1, 16, 16), WHITE]], 0],
    ...[1, [2, 0, float(0), 0, 0]],
    ...[
      1,
      text('attack'),
      0,
      [1, 1, 1, 0, 2, [float(0, 0), 0], float(0.5, 90)],
      0,
      0,
      0,
      0,
      0,
      [1, float(0.25), 0, 5, float(0), 1, text('hard')],
    ],
  ].flat(Infinity);
}

module.exports = { dragonBonesBinary, heroData, spineBinary };
