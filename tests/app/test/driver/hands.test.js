// What the native side sends for each kind of input. tests/real/hands.test.js has what real engines make of it.

const { addNode, reasonOf } = require('./stage.js');

const play = game.getByName('Play');
const soon = { frames: 2 };

/** Takes the place of the engine's handlers. Each line begins with its frame, counted from now. */
function listen(names, describe) {
  const lines = [];
  const start = cc.director.getTotalFrames();
  for (const name of names.split(' '))
    jsb[`on${name}`] = (event) => lines.push(`${cc.director.getTotalFrames() - start} ${name} ${describe(event)}`);
  return lines;
}

const listenToTouches = () =>
  listen('TouchStart TouchMove TouchEnd TouchCancel', (touches) =>
    touches.map(({ identifier, clientX, clientY }) => `${identifier}@${clientX},${clientY}`).join(' '),
  );

/** From the window's pixels. */
const at = (x, y) => ({ x: x / 2, y: 360 - y / 2 });

describe('on a phone', () => {
  beforeEach(() => game.boot());

  test('each finger comes and goes alone, and a move lists them all', async () => {
    const lines = listenToTouches();
    await game.touch.down(at(10, 10));
    await game.touch.down(play, { id: 3 });
    await game.touch.move(at(30, 50), { frames: 2 });
    await game.tap(at(6, 6), { frames: 20 });
    await game.touch.up();
    await game.pause();
    expect(lines).toEqual([
      '0 TouchStart 0@10,10',
      '1 TouchStart 3@720,280',
      '2 TouchMove 0@20,30 3@720,280',
      '3 TouchMove 0@30,50 3@720,280',
      '4 TouchStart 1@6,6',
      '24 TouchEnd 1@6,6',
      '25 TouchEnd 0@30,50',
      '26 TouchCancel 3@720,280',
    ]);
  });

  test('a finger cannot come down twice, or lift before it is down', async () => {
    await game.touch.down(play);
    expect(await reasonOf(game.touch.down(play))).toBe('Finger 0 is already down.');
    await game.restart();
    expect(await reasonOf(game.touch.up())).toBe('Finger 0 is not down.');
  });

  test('a finger lifts though a handler throws', async () => {
    const lines = listenToTouches();
    jsb.onTouchStart = () => cc.missing();
    await expect(game.tap(at(2, 2))).rejects.toThrow('cc.missing');
    expect(lines).toEqual(['0 TouchEnd 0@2,2']);
  });

  test('a drag waits for its target, and rests on it', async () => {
    const lines = listenToTouches();
    const locked = game.getByName('Locked');
    expect(await reasonOf(play.dragTo(locked, soon))).toContain('is inactive. (dragTo waited 2 frames)');
    game.find('Canvas/Menu/Locked').active = true;
    await play.dragTo(locked);
    expect([lines[0], ...lines.slice(-2)]).toEqual([
      '2 TouchStart 0@720,280',
      '12 TouchMove 0@720,520',
      '45 TouchEnd 0@720,520',
    ]);
  });

  test("the game's own tap takes a locator as it takes a path, though the node is transparent", async () => {
    play.node().opacity = 0;
    await game.tap(play);
    expect((await game.waitForScene('Level1')).name).toBe('Level1');
  });

  test('keys are held, repeat, and modify one another', async () => {
    const lines = listen('KeyDown KeyUp', ({ keyCode, shiftKey, repeat }) => [keyCode, shiftKey, repeat]);
    await game.keyboard.down('Shift');
    await game.press('KeyW', { frames: 30 });
    await game.keyboard.down('Shift');
    await game.keyboard.up('Shift');
    expect(lines).toEqual([
      '0 KeyDown 16,true,false',
      '1 KeyDown 87,true,false',
      '31 KeyUp 87,true,false',
      '32 KeyDown 16,true,true',
      '33 KeyUp 16,false,false',
    ]);
  });

  test.each([
    ['android', [-5, 2.5, -10]],
    ['ios', [5, -2.5, -10]],
  ])("a tilt has the signs of %s's sensor", async (platform, gravity) => {
    await game.boot({ platform });
    await game.tilt({ x: 0.5, y: -0.25, z: -1 });
    expect(jsb.Device.getDeviceMotionValue().slice(3, 6)).toEqual(gravity);
  });

  test('there is no mouse', async () => {
    expect(await reasonOf(play.hover())).toContain('A phone has no mouse');
    expect(await reasonOf(game.mouse.wheel(0, 1))).toContain('A phone has no mouse');
  });

  test('a later launch comes after a pause, and moves the date alone', async () => {
    const day = 24 * 3600e3;
    cc.game.on(cc.game.EVENT_HIDE, () => localStorage.setItem('left', Date.now()));
    await game.restart({ after: day });
    expect(Date.now() - localStorage.getItem('left') - day).toBeGreaterThanOrEqual(0);
    expect(Date.now() - localStorage.getItem('left') - day).toBeLessThan(200);
    expect(performance.now()).toBeLessThan(200);
    jest.useFakeTimers({ now: 0 });
    await game.restart({ after: day });
    expect(new Date().getUTCDate()).toBe(2);
    jest.useRealTimers();
  });

  test.each([
    ['The only option of game.tap is {frames}, but it got {force}.', () => game.tap(play, { force: true })],
    ['The only option of game.press is {frames}, but it got 30.', () => game.press('a', 30)],
    ['The options of game.touch.move are {id, frames}', () => game.touch.move(play, { steps: 2 })],
    ['game.keyboard.down has no options', () => game.keyboard.down('a', { frames: 2 })],
    ['game.pause has no options', () => game.pause({ frames: 2 })],
    ['game.step has no options', () => game.step(1, { fast: true })],
    ['The only option of game.restart is {after}', () => game.restart({ days: 1 })],
    ['{after} of game.restart needs milliseconds', () => game.restart({ after: -1 })],
    ['{x} of game.tilt needs a number, not NaN.', () => game.tilt({ x: NaN })],
    ['game.setOffline needs true or false', () => game.setOffline()],
    ['needs one of "left", "middle", "right"', () => game.mouse.down({ button: 2 })],
    ['getByName has no options', () => game.getByName('Play', { exact: true })],
    ['The only option of getByText is {exact}', () => game.getByText('Play', { exakt: true })],
    ['{has} of filter needs a locator', () => play.filter({ has: 'Label' })],
    ['isVisible has no options', () => play.isVisible({ timeout: 1 })],
    ['{state} of waitFor needs one of', () => play.waitFor({ state: 'gone' })],
    ['The only option of toBeHidden is {frames}', () => expect(play).not.toBeHidden({ timeout: 1 })],
  ])('a call is refused: %s', async (reason, call) => expect(await reasonOf((async () => call())())).toContain(reason));
});

describe('in a list', () => {
  let content, clicked;

  beforeEach(async () => {
    await game.boot();
    const list = addNode('Canvas', 'List', { x: -200, height: 100 }, cc.Mask);
    content = addNode(list, 'Content');
    list.addComponent(cc.ScrollView).content = content;
    list.on('touchend', () => {});
    clicked = [];
    for (let index = 0; index < 100; index++)
      addNode(content, `Row${index}`, { y: 40 - 20 * index }).on('touchend', () => clicked.push(index));
  });

  test('a tap scrolls as far as it must, and clicks nothing else', async () => {
    for (const row of ['Row99', 'Row94', 'Row0']) await game.getByName(row).tap();
    expect(clicked).toEqual([99, 94, 0]);
  });

  test('scrollIntoView shows the whole node, and leaves alone one that shows', async () => {
    await game.getByName('Row4').scrollIntoView();
    expect(content.y).toBe(0);
    content.y = -5;
    await game.getByName('Row4').scrollIntoView();
    expect(content.y).toBeGreaterThanOrEqual(0);
    expect(clicked).toEqual([]);
  });

  test('a list that is sliding, covered or stuck gives the reason', async () => {
    const tap = () => reasonOf(game.getByName('Row9').tap({ frames: 100 }));
    const lines = listenToTouches();
    const slider = setInterval(() => (content.x += 0.01));
    expect(await tap()).toContain('is clipped by the mask "Canvas/List".');
    clearInterval(slider);
    const veil = addNode('Canvas', 'Veil', { width: 999, height: 999 });
    veil.on('touchend', () => {});
    expect(await tap()).toContain('is clipped');
    expect(lines).toEqual([]);
    veil.active = false;
    expect(await tap()).toContain('is clipped');
    expect(lines.length).toBeGreaterThan(0);
  });
});

describe('on a desktop', () => {
  let lines;

  beforeEach(async () => {
    await game.boot({ platform: 'windows' });
    lines = listen('MouseMove MouseDown MouseUp MouseWheel', ({ x, y, button, wheelDeltaY }) => [
      x,
      y,
      wheelDeltaY ?? button,
    ]);
  });

  test('the mouse moves, clicks and scrolls', async () => {
    await game.mouse.move(at(20, 40), { frames: 2 });
    await game.mouse.click(50, 310, { button: 'right', frames: 5 });
    await play.hover();
    await game.mouse.wheel(0, 240);
    expect(lines).toEqual([
      '0 MouseMove 10,20,0',
      '1 MouseMove 20,40,0',
      '2 MouseMove 100,100,0',
      '3 MouseDown 100,100,2',
      '8 MouseUp 100,100,2',
      '9 MouseMove 720,280,2',
      '10 MouseWheel 720,280,-2',
    ]);
  });

  test('the mouse stands for one finger, and nothing tilts', async () => {
    await game.touch.down(play);
    expect(await reasonOf(game.tap(play))).toContain('no second finger');
    await game.touch.up();
    expect(lines).toEqual(['0 MouseMove 720,280,0', '0 MouseDown 720,280,0', '1 MouseUp 720,280,0']);
    expect(await reasonOf(game.tilt({ x: 1 }))).toContain('no accelerometer');
  });
});

describe('after a test that failed in the middle of a swipe', () => {
  beforeAll(() => game.boot({ platform: 'windows' }));

  test.failing('the game throws', async () => {
    jsb.onMouseUp = jest.fn();
    requestAnimationFrame(() => cc.missing());
    await game.swipe(at(0, 0), at(20, 20));
  });

  test('the finger is free', async () => {
    await game.tap(at(2, 2));
    expect(jsb.onMouseUp.mock.calls).toMatchObject([[{ x: 2, y: 2 }]]);
  });
});
