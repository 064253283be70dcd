'use strict';
// `jsb.Root` and what it owns: windows, and for each scene the lists of cameras, models and lights.

const { defineClasses, oncePerReceiver, split } = require('../../../device/classes.js');
const { Asset } = require('../assets/asset.js');
const { create, gfx } = require('../gfx.js');
const { definePipelines } = require('../pipeline.js');
const { Camera } = require('./camera.js');
const { makeSceneData } = require('./globals.js');
const n2d = require('./sprites.js');

const pipelines = definePipelines(Asset, makeSceneData);

/** @type {any} */
let root = null;
let lastId = 0;

/** @type {<T>(list: T[], item: T) => void} */
function remove(list, item) {
  const index = list.indexOf(item);
  if (index >= 0) list.splice(index, 1);
}

/** What a render scene lists, with each list's name. */
const LISTS = {
  Camera: 'cameras',
  Model: 'models',
  DirectionalLight: 'directionalLights',
  SphereLight: 'sphereLights',
  SpotLight: 'spotLights',
  PointLight: 'pointLights',
  RangedDirLight: 'rangedDirLights',
  LODGroup: 'lodGroups',
};

/** @type {(kind: string, list: string) => import('../../../device/classes.js').Methods} */
const listMethods = (kind, list) => ({
  [`add${kind}`](item) {
    item.attachToScene(this);
    this[list].push(item);
  },
  [`remove${kind}`](item) {
    item.detachFromScene();
    remove(this[list], item);
  },
  [`remove${kind}s`]() {
    for (const item of this[list].splice(0)) item.detachFromScene();
  },
});

/** @type {Record<string, import('../../../device/classes.js').NativeClass>} */
const classes = defineClasses({
  RenderScene: {
    noOps: 'activate initialize update destroy onGlobalPipelineStateChanged',
    stores: 'MainLight',
    accessors: {
 get mainLight() {
 return this.getMainLight();
},
},
    construct() {
      this.setMainLight(null);
    },
    fields: { name: '', root: () => root, ...Object.fromEntries(Object.values(LISTS).map((list) => [list, () => []])) },
    methods: {
      ...Object.assign({}, ...Object.entries(LISTS).map(([kind, list]) => listMethods(kind, list))),
      generateModelId: () => lastId++,
      isCulledByLod: () => false,
      unsetMainLight(light) {
        if (this.getMainLight() === light)
          this.setMainLight(this.directionalLights.find((/** @type {unknown} */ other) => other !== light) ?? null);
      },
    },
  },

  RenderWindow: {
    noOps: 'destroy setRenderWindowResizeHandled',
    fields: {
      renderWindowId: () => lastId++,
      colorName: (/** @type {any} */ { renderWindowId }) => `Color${renderWindowId}`,
      depthStencilName: (/** @type {any} */ { renderWindowId }) => `DepthStencil${renderWindowId}`,
      width: 1,
      height: 1,
      swapchain: null,
      cameras: () => [],
      framebuffer: (/** @type {any} */ { width, height }) =>
        create('Framebuffer', {
          renderPass: create('RenderPass', {}),
          colorTextures: [create('Texture', { width, height })],
        }),
    },
    methods: {
      initialize(_device, { width, height, swapchain = null }) {
        Object.assign(this, { width, height, swapchain });
        return true;
      },
      isRenderWindowResized: () => false,
      clearCameras() {
        this.cameras.length = 0;
      },
      extractRenderCameras(list) {
        list.push(...this.cameras.filter((/** @type {any} */ camera) => camera.enabled));
      },
      attachCamera(camera) {
        if (!this.cameras.includes(camera)) this.cameras.push(camera);
        this.sortCameras();
      },
      detachCamera(camera) {
        remove(this.cameras, camera);
      },
      sortCameras() {
        this.cameras.sort((/** @type {any} */ a, /** @type {any} */ b) => a.priority - b.priority);
      },
      resize(width, height) {
        Object.assign(this, { width, height });
        (this.swapchain ?? this.framebuffer.colorTextures[0]).resize(width, height);
        for (const camera of this.cameras) camera.resize(width, height);
      },
    },
  },

  Root: {
    construct() {
      root = this;
    },
    statics: { getInstance: () => root },
    noOps: `_registerListeners setDebugViewConfig destroyModel destroyLight onGlobalPipelineStateChanged destroy
      activeWindow`,
    fields: {
      'device _device': () => gfx.Device.getInstance(),
      ...Object.fromEntries(
        split('mainWindow curWindow tempWindow pipeline customPipeline').map((name) => [name, null]),
      ),
      windows: () => [],
      scenes: () => [],
      cumulativeTime: 0,
      frameTime: 0,
      frameCount: 0,
      fps: 60,
      fixedFPS: 0,
      useDeferredPipeline: false,
      usesCustomPipeline: false,
      debugView: () => ({ singleMode: 0, enableAllCompositeMode() {}, enableCompositeMode() {}, reset() {} }),
    },
    accessors: {
      get cameraList() {
        /** @type {unknown[]} */
        const cameras = [];
        for (const window of this.windows) window.extractRenderCameras(cameras);
        return cameras;
      },
    },
    methods: {
      _initialize() {
        const swapchain = create('Swapchain', {});
        const { width, height } = swapchain;
        this.mainWindow = this.curWindow = this.createWindow({ width, height, swapchain });
      },
      createWindow(description) {
        const window = new classes.RenderWindow();
        window.initialize(this.device, description);
        this.windows.push(window);
        return window;
      },
      destroyWindow(window) {
        remove(this.windows, window);
      },
      destroyWindows() {
        this.windows.length = 0;
      },
      destroyScenes() {
        this.scenes.length = 0;
      },
      resize(width, height) {
        this.mainWindow.resize(width, height);
      },
      createScene({ name = '' }) {
        const scene = Object.assign(new classes.RenderScene(), { name });
        this.scenes.push(scene);
        return scene;
      },
      destroyScene(scene) {
        remove(this.scenes, scene);
      },
      createCamera: () => new Camera(),
      getBatcher2D: oncePerReceiver(() => new n2d.Batcher2d()),
      setRenderPipeline(pipeline) {
        this.pipeline = pipeline ?? new pipelines.nr.RenderPipeline();
        return true;
      },
      resetCumulativeTime() {
        this.cumulativeTime = 0;
      },
      frameMove(seconds) {
        this.frameTime = seconds;
        this.cumulativeTime += seconds;
        this.frameCount++;
        const cameras = this.cameraList;
        for (const camera of cameras) camera.update();
        if (!this.pipeline || cameras.length === 0) return;
        this._onDirectorBeforeCommit?.();
        this._onDirectorBeforeRender?.();
        this.pipeline.render();
        this._onDirectorAfterRender?.();
      },
    },
  },
});

module.exports = { classes, pipelines };
