// The native Node, against a model that keeps local values alone and multiplies plain matrices.

const STEPS = 400;
const NODES = 8;

beforeAll(() => game.boot());

/** Matrices here are lists of rows. */
const multiply = (a, b) => a.map((row) => row.map((_, x) => row.reduce((sum, value, k) => sum + value * b[k][x], 0)));
const matrix = (cell) => [0, 1, 2, 3].map((y) => [0, 1, 2, 3].map((x) => cell(y, x) ?? Number(x === y)));
const shifting = (offset) => matrix((y, x) => (x === 3 ? offset[y] : undefined));
const scaling = (factors) => matrix((y, x) => (x === y ? factors[y] : undefined));
const apply = (m, point, w = 1) =>
  m.slice(0, 3).map((row) => [...point, w].reduce((sum, part, k) => sum + part * row[k], 0));
const transposed = (m) => matrix((y, x) => m[x][y]);

function turning(axis, degrees) {
  const [from, to] = [(axis + 1) % 3, (axis + 2) % 3];
  const turn = matrix(() => undefined);
  turn[from][from] = turn[to][to] = Math.cos((degrees * Math.PI) / 180);
  turn[from][to] = -(turn[to][from] = Math.sin((degrees * Math.PI) / 180));
  return turn;
}
const fromEuler = ([x, y, z]) => [turning(1, y), turning(2, z), turning(0, x)].reduce(multiply);

function fromQuaternion([x, y, z, w]) {
  const left = [
    [w, -z, y, x],
    [z, w, -x, y],
    [-y, x, w, z],
    [-x, -y, -z, w],
  ];
  const right = [
    [w, -z, y, -x],
    [z, w, -x, -y],
    [-y, x, w, -z],
    [x, y, z, w],
  ];
  return multiply(left, right);
}

/** Scales are even, so that a node can keep its place in the world under any parent. */
class Model {
  parent = null;
  children = [];
  active = true;
  position = [0, 0, 0];
  rotation = matrix(() => undefined);
  scale = 1;

  constructor(node) {
    this.node = node;
  }
  get line() {
    return [...(this.parent?.line ?? []), this];
  }
  get world() {
    const local = ({ position, rotation, scale }) => [shifting(position), rotation, scaling([scale, scale, scale])];
    return this.line.flatMap(local).reduce(multiply);
  }
  get worldRotation() {
    return this.line.map(({ rotation }) => rotation).reduce(multiply);
  }
  get worldScale() {
    return this.line.reduce((product, { scale }) => product * scale, 1);
  }
  toLocal(point) {
    const origin = apply(this.world, [0, 0, 0]);
    return apply(
      transposed(this.worldRotation),
      point.map((part, axis) => (part - origin[axis]) / this.worldScale),
    );
  }
  turnInWorld(rotation) {
    this.rotation = multiply(transposed(this.parent.worldRotation), rotation);
  }
  moveTo(parent) {
    this.parent?.children.splice(this.parent.children.indexOf(this), 1);
    (this.parent = parent).children.push(this);
  }
}

function makeSteps(random) {
  const between = (low, high) => low + random() * (high - low);
  const triple = (size) => [0, 0, 0].map(() => between(-size, size));
  const vector = ([x, y, z]) => ({ x, y, z });
  return {
    setPosition: (model) => model.node.setPosition(...(model.position = triple(50))),
    setScale: (model) => model.node.setScale(...Array(3).fill((model.scale = between(0.7, 1.4)))),
    setRotationFromEuler(model, angles = triple(180)) {
      model.node.setRotationFromEuler(...angles);
      model.rotation = fromEuler(angles);
    },
    angle: (model) => (model.rotation = turning(2, (model.node.angle = between(-360, 360)))),
    setWorldPosition(model, point = triple(50)) {
      model.node.setWorldPosition(vector(point));
      model.position = model.parent.toLocal(point);
    },
    setWorldRotationFromEuler(model, angles = triple(180)) {
      model.node.setWorldRotationFromEuler(...angles);
      model.turnInWorld(fromEuler(angles));
    },
    setWorldScale(model, scale = between(0.7, 1.4)) {
      model.node.setWorldScale(scale, scale, scale);
      model.scale = scale / model.parent.worldScale;
    },
    translate(model, offset = triple(20)) {
      model.node.translate(vector(offset));
      model.position = apply(multiply(shifting(model.position), model.rotation), offset);
    },
    rotate(model, space = Math.round(random()), half = between(-1, 1)) {
      model.node.rotate([0, Math.sin(half), 0, Math.cos(half)], space);
      const turn = turning(1, (half * 360) / Math.PI);
      if (space === 1) model.turnInWorld(multiply(turn, model.worldRotation));
      else model.rotation = multiply(model.rotation, turn);
    },
    setActive: (model) => (model.node.active = model.active = random() < 0.7),
    setSiblingIndex(model, index = Math.floor(between(0, model.parent.children.length))) {
      model.node.setSiblingIndex(index);
      const siblings = model.parent.children;
      siblings.splice(index, 0, ...siblings.splice(siblings.indexOf(model), 1));
    },
  };
}

function reparent(model, parent, keepsWorld) {
  if (parent === model.parent || parent.line.includes(model)) return;
  const [position, rotation, scale] = [apply(model.world, [0, 0, 0]), model.worldRotation, model.worldScale];
  model.node.setParent(parent.node, keepsWorld);
  model.moveTo(parent);
  if (!keepsWorld) return;
  Object.assign(model, { position: parent.toLocal(position), scale: scale / parent.worldScale }).turnInWorld(rotation);
}

/** What differs between a node and its model. */
function differences(model) {
  const { node, worldRotation, worldScale, rotation, scale } = model;
  const pairs = {
    worldMatrix: [node.worldMatrix, transposed(model.world)],
    worldRotation: [fromQuaternion(node.worldRotation), worldRotation],
    worldScale: [node.worldScale, Array(3).fill(worldScale)],
    forward: [node.forward, apply(worldRotation, [0, 0, -1], 0)],
    point: [node.inverseTransformPoint([3, 4, 5]), model.toLocal([3, 4, 5])],
    position: [node.position, model.position],
    rotation: [fromQuaternion(node.rotation), rotation],
    eulerAngles: [fromEuler(node.eulerAngles), rotation],
    scale: [node.scale, Array(3).fill(scale)],
    active: [[node.activeInHierarchy], [model.line.every(({ active }) => active)]],
    index: [
      [node.getSiblingIndex(), node.parent.children.indexOf(node)],
      Array(2).fill(model.parent.children.indexOf(model)),
    ],
    parent: [[node.parent === model.parent.node], [true]],
  };
  const isClose = ([got, wanted]) => wanted.flat().every((value, index) => Math.abs(got.flat()[index] - value) < 0.004);
  return Object.keys(pairs).filter((name) => !isClose(pairs[name]));
}

test.each([1, 2, 3])(`${STEPS} random steps from the seed %i`, (seed) => {
  const random = () => (seed = (seed * 48271 + 11) % 2147483647) / 2147483647;
  const pick = (list) => list[Math.floor(random() * list.length)];
  const root = new Model(new cc.Node('root'));
  root.node.parent = game.scene;
  const models = Array.from({ length: NODES }, (_, index) => new Model(new cc.Node(`n${index}`)));
  for (const model of models) reparent(model, root, false);

  const setParent = (model) => reparent(model, pick([root, ...models]), random() < 0.5);
  const steps = [...Object.entries(makeSteps(random)), ['setParent', setParent], ['setParent', setParent]];
  for (let step = 0; step < STEPS; step++) {
    const [name, act] = pick(steps);
    act(pick(models));
    // Looking clears the stale flags, so some steps pile up unseen.
    if (random() < 0.5) expect({ step, name, wrong: models.flatMap(differences) }).toEqual({ step, name, wrong: [] });
    if (random() < 0.2) cc.Node.resetHasChangedFlags();
  }
});

describe('a node', () => {
  let parent, child;
  beforeEach(() => {
    [parent, child] = [new cc.Node('parent'), new cc.Node('child')];
    child.parent = parent;
    parent.parent = game.scene;
  });

  test('passes a change down, until the end of the frame', async () => {
    await game.step();
    child.hearTransform();
    parent.setScale(2, -3, 1);
    expect([parent.hasChangedFlags, child.hasChangedFlags]).toEqual([4, 5]);
    expect(child.worldScale).toEqual([-2, 3, 1]);
    child.setPosition(1, 2, 3);
    expect(child.events).toEqual(['transform 1']);
    await game.step();
    expect(child.hasChangedFlags).toBe(0);
  });

  test('looks at a point, and is found by its path', () => {
    child.lookAt({ x: 5, y: 0, z: 0 });
    expect(child.forward.map(Math.round)).toEqual([1, expect.closeTo(0), expect.closeTo(0)]);
    expect(child.getPathInHierarchy()).toBe('parent/child');
    expect([parent.getChildByPath('/child'), parent.getChildByUuid(child.uuid)]).toEqual([child, child]);
    expect([parent.getChildByName('nobody'), child.isChildOf(game.scene), parent.isChildOf(child)]).toEqual([
      null,
      true,
      false,
    ]);
  });

  test('tells those that have asked, and nobody once it is destroyed', () => {
    child._registerOnParentChanged();
    parent._registerOnSiblingOrderChanged();
    child.destroy();
    expect([child.events, parent.events, parent.children]).toEqual([['left child'], ['order'], []]);
    child.removeFromParent();
    child.setActive(true);
    expect([child.events, child.isValid, child.name]).toEqual([['left child'], false, '']);
  });
});
