'use strict';
// Lights, levels of detail and reflection probes. They keep their settings, which a picture reads.

const { defineClasses, each, keeping } = require('../../../device/classes.js');
const { DEFAULT_VISIBILITY, IN_SCENE } = require('./in-scene.js');
const { color, vec2, vec3 } = require('./values.js');

/** @type {(type: number, fields?: Record<string, unknown>) => import('../../../device/classes.js').ClassRow} */
const light = (type, fields) => ({ parent: 'Light', fields: { type, ...fields } });

const window = /** @type {any} */ (globalThis);

/** A light has a value for each dynamic range, and the plain name stands for the high one. */
const LUMINANCE = { 'luminance luminanceHDR': 0, luminanceLDR: 0 };
const ILLUMINANCE = { 'illuminance illuminanceHDR': 65000, illuminanceLDR: 1 };
const SHADOW = { shadowEnabled: false, ...each('shadowPcf shadowBias shadowNormalBias', 0) };
const POINT = { ...LUMINANCE, position: () => vec3(), range: 1, size: 0, aabb: () => new window.cc.geometry.AABB() };

const ORTHOGRAPHIC = 0;

/** The first level that suits the share of the screen's height which the group takes, or -1. @type {(this: any, camera: any) => number} */
function getVisibleLODLevel({ projectionType, matProj, position }) {
  const { Vec3 } = window.cc;
  const { worldMatrix, scale } = this.node;
  const centre = Vec3.transformMat4(new Vec3(), this.localBoundaryCenter, worldMatrix);
  const size = this.objectSize * Math.max(Math.abs(scale.x), Math.abs(scale.y), Math.abs(scale.z));
  const share = (size * matProj.m05) / 2 / (projectionType === ORTHOGRAPHIC ? 1 : Vec3.distance(centre, position));
  return this.lodDataArray.findIndex((/** @type {any} */ level) => share >= level.screenUsagePercentage);
}

module.exports = defineClasses({
  Light: {
    noOps: 'initialize destroy update',
    methods: IN_SCENE,
    fields: {
      ...each('node scene', null),
      ...each('color colorTemperatureRGB', () => vec3(1, 1, 1)),
      ...each('baked useColorTemperature', false),
      name: '',
      type: 5,
      colorTemperature: 6550,
      visibility: DEFAULT_VISIBILITY,
    },
  },
  DirectionalLight: {
    noOps: 'activate',
    ...light(0, {
      ...ILLUMINANCE,
      ...SHADOW,
      ...each('shadowFixedArea csmNeedUpdate csmLayersTransition', false),
      ...each('shadowSaturation csmLayerLambda', 0.75),
      direction: () => vec3(1, -1, -1),
      shadowDistance: 50,
      shadowInvisibleOcclusionRange: 200,
      shadowNear: 0.1,
      shadowFar: 10,
      shadowOrthoSize: 1,
      csmLevel: 3,
      csmOptimizationMode: 2,
      csmTransitionRange: 0.05,
    }),
  },
  SphereLight: light(1, POINT),
  SpotLight: light(2, {
    ...POINT,
    ...SHADOW,
    ...each('spotAngle angle angleAttenuationStrength', 0),
    direction: () => vec3(1, -1, -1),
    frustum: () => new window.cc.geometry.Frustum(),
  }),
  PointLight: light(3, POINT),
  RangedDirectionalLight: light(4, ILLUMINANCE),

  LODData: {
    fields: { models: () => [], screenUsagePercentage: 1 },
    methods: {
      addModel(model) {
        this.models.push(model);
      },
      eraseModel(model) {
        this.models = this.models.filter((/** @type {unknown} */ other) => other !== model);
      },
      clearModels() {
        this.models = [];
      },
    },
  },
  LODGroup: {
    noOps: 'resetLockChangeFlag',
    methods: {
      ...IN_SCENE,
      getVisibleLODLevel,
      insertLOD(index, level) {
        this.lodDataArray.splice(index, 0, level);
      },
      updateLOD(index, level) {
        this.lodDataArray[index] = level;
      },
      eraseLOD(index) {
        this.lodDataArray.splice(index, 1);
      },
      clearLODs() {
        this.lodDataArray = [];
      },
      lockLODLevels: keeping('lockedLevels'),
      getLockedLODLevels() {
        return [...(this.lockedLevels ?? [])];
      },
      isLockLevelChanged: () => false,
    },
    accessors: {
      get lodCount() {
        return this.lodDataArray.length;
      },
    },
    fields: {
      scene: null,
      node: null,
      enabled: true,
      objectSize: 1,
      lodDataArray: () => [],
      localBoundaryCenter: () => vec3(),
    },
  },
  ReflectionProbe: {
    noOps: `enable disable updateBoundingBox destroy switchProbeType renderPlanarReflection captureCubemap
      initBakedTextures updateProbeId updateCameraDir`,
    methods: {
      initialize: keeping('node'),
      validate: () => true,
      isRGBE: () => true,
      needRender: () => false,
      renderArea() {
        return vec2(this.resolution, this.resolution);
      },
      getProbeId() {
        return this._probeId ?? 0;
      },
    },
    fields: {
      ...each('node camera cubemap boundingBox previewSphere previewPlane realtimePlanarTexture', null),
      ...each('probeType clearFlag visibility', 0),
      size: () => vec3(1, 1, 1),
      resolution: 256,
      backgroundColor: () => color(255, 255, 255, 255),
      bakedCubeTextures: () => [],
    },
  },
});
