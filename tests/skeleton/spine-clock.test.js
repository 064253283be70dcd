const { loadSpine, playSpine, spineHero, timeline } = requireModule('./support.js');

let hero;
beforeEach(() => (hero = playSpine(spineHero())));
afterEach(() => hero.destroy());

function listen(hear) {
  for (const kind of ['Start', 'Interrupt', 'End', 'Dispose', 'Complete']) {
    hero[`set${kind}Listener`]((entry) => hear(`${kind.toLowerCase()} ${entry.animation.name}`));
  }
  hero.setEventListener((_entry, event) => hear(`${event.data.name} ${event.stringValue || event.intValue}`));
}

const set = (name) => hero.setAnimation(0, name, name === 'walk');
const add = (name, delay) => hero.addAnimation(0, name, name === 'walk', delay);

test.each([
  ['a one-shot', { 0: () => set('attack') }, '0 start attack; 16 hit hard; 32 hit soft, complete attack'],
  ['a loop', { 0: () => set('walk') }, '0 start walk, step 1; 32 step 2; 64 complete walk, step 1'],
  [
    'a replacement',
    { 0: () => set('walk'), 10: () => set('attack') },
    '0 start walk, step 1; 10 interrupt walk, start attack; 12 end walk, dispose walk; 26 hit hard; 42 hit soft, complete attack',
  ],
  [
    'a queue',
    { 0: () => [set('attack'), add('walk')] },
    '0 start attack; 16 hit hard; 32 hit soft, complete attack; 33 interrupt attack, start walk, step 1; 34 end attack, dispose attack; 64 step 2',
  ],
  [
    'a queue with a mix',
    { 0: () => [hero.setMix('attack', 'walk', 0.25), set('attack'), add('walk')] },
    '0 start attack; 16 hit hard; 17 interrupt attack, start walk, step 1; 32 complete attack; 33 end attack, dispose attack; 48 step 2',
  ],
  [
    'a replacement from a listener',
    { 0: () => hero.setTrackCompleteListener(set('attack'), () => set('walk')) },
    '0 start attack; 16 hit hard; 32 hit soft, complete attack, interrupt attack, start walk, step 1; 34 end attack, dispose attack; 64 step 2',
  ],
  [
    'a cleared track',
    { 0: () => [set('walk'), add('attack')], 10: () => hero.clearTrack(0) },
    '0 start walk, step 1; 10 end walk, dispose walk, dispose attack',
  ],
  ['an empty animation', { 0: () => set('pose') }, '0 start pose, complete pose'],
  ['an unknown name', { 0: () => expect(set('fly')).toBeNull() }, ''],
  [
    'double speed',
    { 0: () => [hero.setTimeScale(2), set('attack')] },
    '0 start attack; 8 hit hard; 16 hit soft, complete attack',
  ],
  [
    'a pause',
    { 0: () => set('attack'), 1: () => hero.paused(true), 41: () => hero.paused(false) },
    '0 start attack; 56 hit hard',
  ],
  [
    'a disabled component',
    { 0: () => [set('attack'), hero.onDisable()], 40: () => hero.onEnable() },
    '0 start attack; 56 hit hard',
  ],
])('%s', (_name, script, expected) => expect(timeline(64, listen, script)).toBe(expected));

test('before Creator 2.2, an animation that is replaced before its first frame ends at once', () => {
  hero.destroy();
  hero = new spine.SpineAnimation();
  spine.initSkeletonRenderer(hero, loadSpine(spineHero()));
  expect(timeline(1, listen, { 0: () => [set('attack'), set('walk')] })).toBe(
    '0 start attack, interrupt attack, end attack, dispose attack, start walk; 1 step 1',
  );
});

test("time is in 32-bit floats, so at 60 frames a second the laps end on a phone's frames", () => {
  const framesToComplete = (name) => {
    const entry = set(name);
    let frames = 0;
    for (; !entry.isComplete(); frames++) middleware.MiddlewareManager.getInstance().update(1 / 60);
    return frames;
  };
  expect([framesToComplete('attack'), framesToComplete('walk')]).toEqual([30, 61]);
});

test('a cached mode tells of the start, and of the end of each lap', () => {
  hero.destroy();
  hero = new spine.SkeletonCacheAnimation(loadSpine(spineHero()), true);
  const listenByName = (hear) =>
    ['Start', 'End', 'Complete'].forEach((kind) => hero[`set${kind}Listener`]((name) => hear(`${kind} ${name}`)));
  const script = { 0: () => [hero.setAnimation('attack', false), hero.addAnimation('attack', true, 0)] };
  expect(timeline(100, listenByName, script)).toBe(
    '1 Start attack; 32 End attack, Complete attack; 34 Start attack; 65 End attack, Complete attack; 97 End attack, Complete attack',
  );
});

test.each([
  ['attack', '41 end attack, end attack'],
  ['walk', '21 end attack; 41 end walk'],
])('of three that mix, the oldest stays to the end if the next blends the same thing: %s', (second, expected) => {
  hero.setMix('attack', second, 0.25);
  hero.setMix(second, 'pose', 0.5);
  const listenToEnds = (hear) => hero.setEndListener((entry) => hear(`end ${entry.animation.name}`));
  const script = { 0: () => set('attack'), 4: () => set(second), 8: () => set('pose') };
  expect(timeline(64, listenToEnds, script)).toBe(expected);
});
