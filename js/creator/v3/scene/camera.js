'use strict';
// `jsb.Camera`. Every hit test of the interface goes through it. As on a phone, it sees what it saw at its last
// `update`. That only notes its place and settings, and the matrices are worked out when they are asked for.

const { defineClass, keeping, oncePerReceiver } = require('../../../device/classes.js');
const { WINDOW_ID } = require('../platform.js');
const math = require('../../math.js');
const { screenToWorld, worldToScreen } = require('../../projection.js');
const { DEFAULT_VISIBILITY } = require('./in-scene.js');
const { transformOf } = require('./transform.js');
const { color, mat4, shared, vec3 } = require('./values.js');

/** @typedef {import('../../math.js').Numbers} Numbers */

const window = /** @type {any} */ (globalThis);

const ORTHOGRAPHIC = 0;
const VERTICAL = 0;
const SEEN = Symbol('seen');
const APERTURES = [1.8, 2, 2.2, 2.5, 2.8, 3.2, 3.5, 4, 4.5, 5, 5.6, 6.3, 7.1, 8, 9, 10, 11, 13, 14, 16, 18, 20, 22];
const SHUTTERS = [1, 2, 4, 8, 15, 30, 60, 125, 250, 500, 1000, 2000, 4000];

/** @this {any} */
function update() {
  const { node, aspect, fov, fovAxis, nearClip, farClip, orthoHeight, projectionType } = this;
  if (!node) return;
  const { worldMatrix, worldRotation } = transformOf(node);
  this[SEEN] = { worldMatrix, worldRotation, aspect, fov, fovAxis, nearClip, farClip, orthoHeight, projectionType };
}

/** @type {(camera: any) => Numbers} */
const positionOf = (camera) => camera[SEEN]?.worldMatrix.slice(12, 15) ?? math.ZERO;
/** @type {(camera: any) => Numbers} */
const rotationOf = (camera) => camera[SEEN]?.worldRotation ?? math.NO_ROTATION;

/** @type {(camera: any) => Numbers} */
const view = (camera) => math.invert(math.compose(positionOf(camera), rotationOf(camera), math.ONE));

/** @type {(camera: any) => Numbers} */
function projection(camera) {
  if (!camera[SEEN]) return math.IDENTITY;
  const { aspect, fov, fovAxis, nearClip: near, farClip: far, orthoHeight, projectionType, oblique } = camera[SEEN];
  if (oblique) return oblique;
  if (projectionType === ORTHOGRAPHIC) return math.orthographic(orthoHeight, aspect, near, far);
  return math.perspective(fovAxis === VERTICAL ? fov : 2 * Math.atan(Math.tan(fov / 2) / aspect), aspect, near, far);
}

/** Lays the near plane on one in the camera's own space, by Lengyel's method. @type {(this: any, plane: any) => void} */
function calculateObliqueMat({ x, y, z, w }) {
  if (!this[SEEN]) return;
  const [plane, matrix] = [[x, y, z, w], [...projection(this)]];
  const [inverse, corner] = [math.invert(matrix), [Math.sign(x), Math.sign(y), 1, 1]];
  const reach = inverse.reduce((sum, cell, at) => sum + cell * plane[at % 4] * corner[at >> 2], 0);
  plane.forEach((part, column) => (matrix[4 * column + 2] = (2 * part) / reach - matrix[4 * column + 3]));
  this[SEEN].oblique = matrix;
}

/** @type {(camera: any) => Numbers} */
const viewProjection = (camera) => math.multiply(projection(camera), view(camera));

/** @type {(camera: any) => import('../../projection.js').Lens} */
function lensOf(camera) {
  const { width, height, viewport, nearClip: near, farClip: far, projectionType } = camera;
  const perspective = projectionType === ORTHOGRAPHIC ? undefined : { position: positionOf(camera), near, far };
  return { viewProjection: viewProjection(camera), width, height, viewport, perspective };
}

/** The origin, and then the direction. @type {(camera: any, point: Numbers) => Numbers} */
function rayThrough(camera, [x, y]) {
  const lens = lensOf(camera);
  const origin = lens.perspective?.position ?? screenToWorld(lens, [x, y, 0]);
  return [...origin, ...math.normalized(math.subtract(screenToWorld(lens, [x, y, 1]), origin))];
}

/** @type {(camera: any, numbers: Numbers) => Numbers} */
function worldMatrixToScreen(camera, numbers) {
  const half = [numbers[16] / 2, numbers[17] / 2];
  const toScreen = math.compose([...half, 0], math.NO_ROTATION, [...half, 1]);
  return math.multiply(toScreen, math.multiply(viewProjection(camera), numbers));
}

/** A method that takes the shared floats, and answers in them. @param {(camera: any, numbers: Numbers) => Numbers} work */
const answering = (work) =>
  /** @this {any} */
  function () {
    shared.floats.set(work(this, [...shared.floats]));
  };

const Camera = defineClass('Camera', {
  statics: { getStandardExposureValue: () => 1 / 38400, getStandardLightMeterScale: () => 10000 },
  noOps: 'initGeometryRenderer syncCameraEditor',
  fields: {
    name: '',
    node: null,
    scene: null,
    window: null,
    enabled: false,
    priority: 0,
    visibility: DEFAULT_VISIBILITY,
    projectionType: 1,
    fov: Math.PI / 4,
    fovAxis: VERTICAL,
    orthoHeight: 10,
    nearClip: 1,
    farClip: 1000,
    width: 1,
    height: 1,
    isWindowSize: true,
    screenScale: 1,
    viewport: () => ({ x: 0, y: 0, width: 1, height: 1 }),
    clearColor: () => color(51, 51, 51, 255),
    clearFlag: 0,
    clearDepth: 1,
    clearStencil: 0,
    aperture: APERTURES.indexOf(16),
    shutter: SHUTTERS.indexOf(125),
    iso: 0,
    ec: 0,
    cameraType: -1,
    trackingType: 0,
    cameraUsage: 100,
    surfaceTransform: 0,
    systemWindowId: WINDOW_ID,
    geometryRenderer: () => new window.nr.GeometryRenderer(),
  },
  accessors: {
    get aspect() {
      return (this.width * this.viewport.width) / (this.height * this.viewport.height);
    },
    get apertureValue() {
      return APERTURES[this.aperture];
    },
    get shutterValue() {
      return 1 / SHUTTERS[this.shutter];
    },
    get isoValue() {
      return 100 * 2 ** this.iso;
    },
    get exposure() {
      return (this.shutterValue * this.isoValue) / (120 * this.apertureValue ** 2);
    },
    get position() {
      return vec3(...positionOf(this));
    },
    get forward() {
      return vec3(...math.rotate([0, 0, -1], rotationOf(this)));
    },
    get frustum() {
      const frustum = this.getFrustum();
      frustum.update(mat4(...viewProjection(this)), mat4(...math.invert(viewProjection(this))));
      return frustum;
    },
  },
  methods: {
    initialize({ name, node, projection: projectionType, priority, window: target, usage, cameraType, trackingType }) {
      Object.assign(this, { name, node, projectionType, priority, cameraUsage: usage, cameraType, trackingType });
      this.changeTargetWindow(target);
    },
    changeTargetWindow(target) {
      this.detachCamera();
      this.window = target ?? window.jsb.Root.getInstance().mainWindow;
      this.window.attachCamera(this);
      this.resize(this.window.width, this.window.height);
    },
    detachCamera() {
      this.window?.detachCamera(this);
    },
    destroy() {
      this.detachCamera();
      this.window = null;
    },
    attachToScene(scene) {
      Object.assign(this, { scene, enabled: true });
    },
    detachFromScene() {
      Object.assign(this, { scene: null, enabled: false });
    },
    resize: keeping('width', 'height'),
    setFixedSize(width, height) {
      Object.assign(this, { width, height, isWindowSize: false });
    },
    setViewportInOrientedSpace({ x, y, width, height }) {
      this.viewport = { x, y, width, height };
    },
    update,
    calculateObliqueMat,
    getClipSpaceMinz: () => -1,
    getAspect() {
      return this.aspect;
    },
    getFrustum: oncePerReceiver(() => {
      const frustum = new window.cc.geometry.Frustum();
      return Object.assign(frustum, { accurate: true });
    }),

    getMatView: answering(view),
    getMatProj: answering(projection),
    getMatProjInv: answering((camera) => math.invert(projection(camera))),
    getMatViewProj: answering(viewProjection),
    getMatViewProjInv: answering((camera) => math.invert(viewProjection(camera))),
    worldToScreen: answering((camera, point) => worldToScreen(lensOf(camera), point)),
    screenToWorld: answering((camera, point) => screenToWorld(lensOf(camera), point)),
    screenPointToRay: answering(rayThrough),
    worldMatrixToScreen: answering(worldMatrixToScreen),
  },
});

module.exports = { Camera };
