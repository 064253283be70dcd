let lastId = 0;

/** A hero whose arm moves in `walk` and turns in `attack`. */
exports.spineHero = () => ({
  skeleton: { spine: '3.8.99', width: 16, height: 16 },
  bones: [{ name: 'root' }, { name: 'arm', parent: 'root', length: 10, x: 10 }],
  slots: [{ name: 'hand', bone: 'arm', attachment: 'box' }],
  skins: [{ name: 'default', attachments: { hand: { box: { width: 16, height: 16 } } } }],
  events: { step: { int: 1 }, hit: { string: 'soft' } },
  animations: {
    walk: {
      bones: { arm: { translate: [{}, { time: 1, x: 64 }] } },
      events: [{ name: 'step' }, { time: 0.5, name: 'step', int: 2 }],
    },
    attack: {
      bones: { arm: { rotate: [{}, { time: 0.5, angle: 90 }] } },
      events: [
        { time: 0.25, name: 'hit', string: 'hard' },
        { time: 0.5, name: 'hit' },
      ],
    },
    pose: {},
  },
});

/** Gives the new data's id. A source that is no text is given as JSON. */
exports.loadSpine = (source, atlas = '', scale = 1) => {
  const id = `id${++lastId}`;
  spine.initSkeletonData(
    id,
    typeof source === 'string' ? source : JSON.stringify(source),
    atlas,
    { 'a.png': 'page' },
    scale,
  );
  return id;
};

exports.playSpine = (...args) => {
  const player = new spine.SkeletonAnimation();
  spine.initSkeletonRenderer(player, exports.loadSpine(...args));
  return player;
};

/** Plays frames of 1/64 s, and gives "frame notice, notice; frame notice" for those in which anything was heard. */
exports.timeline = (frames, listen, script) => {
  const heard = [];
  let frame = 0;
  listen((notice) => (heard[frame] ??= []).push(notice));
  script[0]?.();
  while (frame++ < frames) {
    middleware.MiddlewareManager.getInstance().update(1 / 64);
    script[frame]?.();
  }
  return heard.flatMap((notices, at) => `${at} ${notices.join(', ')}`).join('; ');
};

exports.step = (frames) => exports.timeline(frames, () => {}, {});

exports.writeFile = (name, bytes) => {
  const path = jsb.fileUtils.getWritablePath() + name;
  jsb.fileUtils.writeDataToFile(new Uint8Array(bytes), path);
  return path;
};

exports.near = (numbers) => numbers.map((number) => expect.closeTo(number, 2));
