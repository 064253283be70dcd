// An empty scene that is made with the build's own engine.

const isCreator2 = () => cc.ENGINE_VERSION.startsWith('2.');

function addNode(parent, name, [x, y, width, height], ...components) {
  const node = new cc.Node(name);
  if (!isCreator2()) node.layer = cc.Layers.Enum.UI_2D;
  (isCreator2() ? node : node.addComponent(cc.UITransform)).setContentSize(width, height);
  node.setPosition(x, y);
  node.parent = parent;
  for (const component of components) node.addComponent(component);
  return node;
}

/** Takes the place of the game's scene. It gives the node to build on, whose origin is the middle of the screen. */
async function showStage() {
  const scene = new cc.Scene('Stage');
  cc.director.runSceneImmediate(scene);
  const { width, height } = cc.view.getVisibleSize();
  const canvas = addNode(scene, 'Canvas', [width / 2, height / 2, width, height]);
  if (isCreator2()) {
    canvas.addComponent(cc.Canvas).designResolution = cc.size(width, height);
  } else {
    const camera = addNode(canvas, 'Camera', [0, 0, 0, 0]).addComponent(cc.Camera);
    Object.assign(camera, { projection: 0, far: 2000, visibility: cc.Layers.Enum.UI_2D });
    canvas.addComponent(cc.Canvas).cameraComponent = camera;
  }
  await game.step(2);
  return canvas;
}

async function openStage(platform) {
  await game.boot({ platform });
  await game.step(30);
  return showStage();
}

module.exports = { addNode, isCreator2, openStage, showStage };
