// The engine: components, scenes from JSON, input and the frame loop. As in Creator 3, the global has only a part of it.
System.register(['src/cocos-js/scene.js'], (publish) => {
  let Node, Scene, Vec3, activate;
  return {
    setters: [(scene) => ({ Node, Scene, Vec3, activate } = scene)],
    execute() {
      const classes = new Map();
      const js = {
        setClassName: (name, Type) => classes.set(name, Type),
        getClassByName: (name) => classes.get(name),
        getClassName: (object) => [...classes].find(([, Type]) => Type === object.constructor)?.[0] ?? '',
      };
      const root = new jsb.Root(gfx.DeviceManager.create({}));
      root._initialize();
      root.setRenderPipeline(null);

      class Component extends jsb.CCObject {
        wake() {
          if (!this.isAwake) this.onLoad?.();
          this.isAwake = true;
        }
      }
      class UITransform extends Component {
        anchorX = 0.5;
        anchorY = 0.5;
        onLoad() {
          this.node._uiProps.uiTransformComp = this;
        }
        hitTest(pixel) {
          const { x, y } = this.node.scene.renderScene.cameras[0].screenToWorld(new Vec3(), pixel);
          const [across, up] = this.node.inverseTransformPoint([x, y, 0]);
          return Math.abs(across) <= this.width / 2 && Math.abs(up) <= this.height / 2;
        }
      }
      class Camera extends Component {
        onLoad() {
          this.camera = root.createCamera();
          this.camera.initialize({ node: this.node, projection: 0 });
          Object.assign(this.camera, { orthoHeight: this.orthoHeight, farClip: 2000, visibility: 1 });
          this.node.scene.renderScene.addCamera(this.camera);
        }
      }
      class Label extends Component {}
      class RichText extends Component {}
      class Button extends Component {}
      class EditBox extends Button {
        onClick() {
          jsb.onTextInput = (stage, text) => (stage === 'complete' ? jsb.hideInputBox() : (this.string = text));
          jsb.showInputBox({});
        }
      }
      class UIOpacity extends Component {
        enabled = true;
        enabledInHierarchy = true;
      }
      Node.EventType = { TOUCH_END: 'touch-end' };
      Node.prototype.hasEventListener = function (type) {
        return type === 'touch-end' && this.getComponent(Button) !== null;
      };
      const engineClasses = { Scene, UITransform, UIOpacity, Camera, Label, RichText, Button, EditBox };
      for (const [name, Type] of Object.entries(engineClasses)) js.setClassName(`cc.${name}`, Type);

      const readJson = (path) =>
        new Promise((resolve, reject) => {
          jsb.fileUtils.readJsonFile(path, (failure, value) => (failure ? reject(new Error(failure)) : resolve(value)));
        });

      function build(node, { active = true, position = [0, 0, 0], components = {}, children = [] }) {
        node._active = active;
        node.setPosition(...position);
        for (const [name, properties] of Object.entries(components)) {
          if (classes.has(name)) node.addComponent(classes.get(name), properties);
          else console.error(`Can not find class '${name}'`);
        }
        for (const child of children) build(new Node(child.name), child).parent = node;
        return node;
      }

      let scene = null;
      let frames = 0;
      const director = {
        root,
        getScene: () => scene,
        getTotalFrames: () => frames,
        async loadScene(name) {
          const { scenes } = await readJson('assets/main/cc.config.json');
          const description = await readJson(`assets/main/import/${scenes[name]}.json`);
          for (const image of description.images) await new Promise((resolve) => jsb.loadImage(image, resolve));
          director.runSceneImmediate(build(new Scene(name), description));
        },
        runSceneImmediate(next) {
          scene?.destroy();
          scene = next;
          scene._load();
          activate(scene, true);
        },
      };

      function tick() {
        requestAnimationFrame(tick);
        frames++;
        root.frameMove(1 / 60);
        Node.resetHasChangedFlags();
      }

      const game = {
        events: [],
        seesOfGlobal: (name) => window.cc[name],
        async start(settingsPath) {
          const settings = JSON.parse(jsb.fileUtils.getStringFromFile(settingsPath));
          for (const chunk of settings.chunks) await System.import(chunk);
          require('assets/main/index.js');
          await System.import('chunks:///_virtual/main');
          for (let frame = 0; frame < settings.splashFrames; frame++) await new Promise(requestAnimationFrame);
          tick();
          await director.loadScene(settings.launchScene);
        },
      };

      function release({ x, y }, windowId) {
        const { height } = jsb.ISystemWindowManager.getInstance().getWindow(windowId).getViewSize();
        let hit;
        scene.walk((node) => {
          const button = node.activeInHierarchy && node.getComponent(Button);
          if (button && node.getComponent(UITransform).hitTest({ x, y: height - y })) hit = button;
        });
        if (windowId === scene.renderScene.cameras[0].systemWindowId) hit?.onClick?.();
      }
      if (globalThis.__getOS() === 'Windows') jsb.onMouseUp = (event) => release(event, event.windowId);
      else jsb.onTouchEnd = ([touch], windowId) => release({ x: touch.clientX, y: touch.clientY }, windowId);
      jsb.onTouchMove = ([touch]) => game.events.push(`move ${touch.clientX}`);
      jsb.onKeyDown = ({ keyCode, windowId }) => game.events.push(`key ${keyCode} in ${windowId}`);
      jsb.onPause = () => game.events.push('hide');
      jsb.onResume = () => game.events.push('show');

      const native = { bridge: globalThis.ScriptNativeBridge && new globalThis.ScriptNativeBridge() };
      const getScale = () => window.innerHeight / 360;
      const view = { getScaleX: getScale, getScaleY: getScale, getViewportRect: () => ({ x: 0, y: 0 }) };
      // Its one bundle is open, and lists no assets.
      const assetManager = {
        assets: [],
        bundles: [],
        downloader: {},
        pipeline: { pipes: [] },
        getBundle: () => ({}),
        loadBundle: (_name, done) => done(null),
      };
      window.cc = {
        ENGINE_VERSION: '3.8.3',
        assetManager,
        Node,
        Scene,
        Vec2: Vec3,
        Vec3,
        director,
        game,
        js,
        view,
        internal: {},
      };
      const ccclass = (name) => (Type) => {
        if (classes.has(name)) console.error(`A class called ${name} exists already`);
        return (js.setClassName(name, Type), Type);
      };
      publish({ _decorator: { ccclass }, ...window.cc, ...engineClasses, Component, KeyCode: { F1: 112 }, native });
    },
  };
});
