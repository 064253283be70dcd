// Every kind of input, in an empty scene that is made with the build's own engine. A row of builds.json chooses
// among these tests with its `hands`.

const { addNode, openStage: open } = require('./stage.js');

let canvas;
const openStage = async (platform) => void (canvas = await open(platform));

/** What `read` makes of each such event of the node, from now on. */
function heard(node, type, read) {
  const all = [];
  node.on(cc.Node.EventType[type], (event) => all.push(read(event)));
  return all;
}

/** Likewise for the device's events. */
function heardOfDevice(type, read) {
  const all = [];
  cc.systemEvent.on(cc.SystemEvent.EventType[type], (event) => all.push(read(event)));
  return all;
}

/** A list of 40 buttons, or of 4 pages. It gives the names of those that are clicked. */
function addList(Type, axis) {
  const [count, step] = Type === cc.PageView ? [4, 300] : [40, 60];
  const along = (length, breadth) => (axis === 'x' ? [length, breadth] : [breadth, length]);
  const list = addNode(canvas, 'List', [0, 0, 300, 300]);
  const view = addNode(list, 'View', [0, 0, 300, 300], cc.Mask);
  const content = addNode(view, 'Content', [...along((count * step - 300) / 2, 0), ...along(count * step, 300)]);
  const clicked = [];
  for (let index = 0; index < count; index++) {
    const place = along((index + 0.5 - count / 2) * step, 0);
    const row = addNode(content, `Row${index}`, [...place, ...along(step, 300)], cc.Button);
    row.on('click', () => clicked.push(row.name));
  }
  list.active = false;
  if (Type === cc.PageView) Object.assign(content.addComponent(cc.Layout), { type: cc.Layout.Type.HORIZONTAL });
  Object.assign(list.addComponent(Type), { content, horizontal: axis === 'x', vertical: axis === 'y' });
  list.active = true;
  return clicked;
}

describe.each(['android', 'ios', 'windows'])('on %s', (platform) => {
  beforeEach(() => openStage(platform));

  test('a long press lasts its frames', async () => {
    const pad = addNode(canvas, 'Pad', [0, 0, 200, 200]);
    const [starts, ends] = ['TOUCH_START', 'TOUCH_END'].map((type) => heard(pad, type, () => performance.now()));
    await game.tap(game.getByName('Pad'), { frames: 90 });
    expect(ends[0] - starts[0]).toBeCloseTo(1500);
  });

  test('a drag ends on its target', async () => {
    const piece = addNode(canvas, 'Piece', [-100, 0, 50, 50]);
    addNode(canvas, 'Slot', [100, 80, 50, 50]);
    heard(piece, 'TOUCH_MOVE', (event) => {
      const { x, y } = event.getUIDelta?.() ?? event.getDelta();
      piece.setPosition(piece.position.x + x, piece.position.y + y);
    });
    await game.getByName('Piece').dragTo(game.getByName('Slot'));
    expect([piece.position.x, piece.position.y]).toEqual([expect.closeTo(100, 0), expect.closeTo(80, 0)]);
  });

  test.each([
    ['ScrollView', 'x', ['Row37', 'Row5', 'Row39', 'Row0']],
    ['ScrollView', 'y', ['Row37', 'Row5', 'Row39', 'Row0']],
    ['PageView', 'x', ['Row3', 'Row1']],
  ])('a tap scrolls a %s along %s, and clicks nothing on its way', async (type, axis, rows) => {
    const clicked = addList(cc[type], axis);
    for (const row of rows) await game.getByName(row).tap();
    expect(clicked).toEqual(rows);
  });

  test('a tap scrolls a list within a list', async () => {
    const clicked = addList(cc.ScrollView, 'y');
    const inner = addList(cc.ScrollView, 'x');
    const shelf = canvas.children[canvas.children.length - 1];
    shelf.name = 'Shelf';
    shelf.parent = game.find('Canvas/List/View/Content/Row30');
    await game.getByName('Shelf').getByName('Row20').tap();
    expect([clicked, inner]).toEqual([[], ['Row20']]);
  });

  test('a toggle is checked by a tap', async () => {
    addNode(canvas, 'Sound', [0, 0, 50, 50]).addComponent(cc.Toggle).isChecked = false;
    await expect(game.getByName('Sound')).not.toBeChecked();
    await game.getByName('Sound').tap();
    await expect(game.getByName('Sound')).toBeChecked();
  });

  test('keys are held together', async () => {
    const [downs, ups] = ['KEY_DOWN', 'KEY_UP'].map((type) => heardOfDevice(type, (event) => event.keyCode));
    await game.keyboard.down('Shift');
    await game.press('KeyD', { frames: 30 });
    expect([downs, ups]).toEqual([[16, 68], [68]]);
  });

  if (platform === 'windows') {
    test('the mouse hovers, clicks and scrolls', async () => {
      addList(cc.ScrollView, 'y');
      const pad = addNode(canvas, 'Pad', [200, 0, 50, 50]);
      const entries = heard(pad, 'MOUSE_ENTER', () => 'entered');
      const buttons = heard(pad, 'MOUSE_DOWN', (event) => event.getButton());
      const turns = heard(pad, 'MOUSE_WHEEL', (event) => Math.sign(event.getScrollY()));
      await game.getByName('Pad').hover();
      await game.mouse.wheel(0, 120);
      await game.mouse.click('Canvas/Pad', { button: 'right' });
      await game.tap('Canvas/Pad');
      expect([entries, turns, buttons]).toEqual([['entered'], [-1], [2, 0]]);
    });
    return;
  }

  test('two fingers pinch', async () => {
    const pad = addNode(canvas, 'Pad', [0, 0, 400, 400]);
    for (const [name, x] of Object.entries({ A: -50, B: 50, C: 150 })) addNode(pad, name, [x, 0, 10, 10]);
    const [starts, ends] = ['TOUCH_START', 'TOUCH_END'].map((type) => heard(pad, type, (event) => event.getID()));
    const counts = heard(pad, 'TOUCH_MOVE', (event) => event.getTouches().length);
    await game.touch.down('Canvas/Pad/A');
    await game.touch.down('Canvas/Pad/B', { id: 1 });
    await game.touch.move('Canvas/Pad/C', { id: 1, frames: 5 });
    await game.touch.up({ id: 1 });
    await game.touch.up();
    expect([starts, ends, [...new Set(counts)]]).toEqual([[0, 1], [1, 0], [2]]);
  });

  test('a tilt is heard as it was given', async () => {
    cc.systemEvent.setAccelerometerEnabled(true);
    // The first engines leave this to the game.
    if (/^2\.0\.[01]$/.test(cc.ENGINE_VERSION)) jsb.device.setMotionEnabled(true);
    const tilts = heardOfDevice('DEVICEMOTION', ({ acc }) => [acc.x, acc.y, acc.z]);
    await game.tilt({ x: 0.5, y: -0.25, z: -0.75 });
    await game.step(30);
    expect(tilts.pop()).toEqual([0.5, -0.25, -0.75].map((part) => expect.closeTo(part)));
  });
});

describe('a 3D camera of Creator 2', () => {
  async function addCamera(settings) {
    await openStage('android');
    for (const other of [...cc.Camera.cameras]) other.enabled = false;
    const node = Object.assign(addNode(canvas, 'Eye', [0, 0, 0, 0]), { is3DNode: true });
    return Object.assign(node.addComponent(cc.Camera), { alignWithScreen: false, farClip: 4000 }, settings);
  }

  test('a touch hits the node that an orthographic one shows', async () => {
    const camera = await addCamera({ ortho: true, orthoSize: 100 });
    camera.node.setPosition(500, 40, 300);
    const taps = heard(addNode(canvas, 'Pad', [520, 90, 10, 10]), 'TOUCH_END', (event) => event.getLocation());
    await game.step();
    await game.getByName('Pad').tap();
    const { width, height } = cc.visibleRect;
    expect(taps).toMatchObject([
      { x: expect.closeTo(width / 2 + height / 10, 0), y: expect.closeTo(0.75 * height, 0) },
    ]);
  });

  test('a touch lands where a perspective shows its node, and leads back to it', async () => {
    const camera = await addCamera({ ortho: false, fov: 90 });
    camera.node.setPosition(0, 0, 300);
    const box = Object.assign(addNode(canvas, 'Box', [0, 0, 10, 10]), { is3DNode: true });
    box.setPosition(100, 250, -200);
    const locations = [];
    jest.spyOn(jsb, 'onTouchStart').mockImplementation(([touch]) => locations.push(touch.clientY));
    await game.step();
    await game.tap(box);
    expect(locations).toEqual([expect.closeTo(window.innerHeight / 4, 0)]);
    const place = box.convertToWorldSpaceAR(cc.v3());
    const { x, y } = camera.getWorldToScreenPoint(place);
    const depth = (500 - camera.nearClip) / (camera.farClip - camera.nearClip);
    expect(
      camera
        .getScreenToWorldPoint(cc.v3(x, y, depth))
        .sub(place)
        .mag(),
    ).toBeCloseTo(0, 0);
    box.z = 900;
    await expect(game.tap(box)).rejects.toThrow('is off screen');
  });
});
