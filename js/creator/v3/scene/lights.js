'use strict';
// Lights, levels of detail and reflection probes. They keep their settings, and light nothing.

const { defineClasses, keeping } = require('../../../device/classes.js');
const { IN_SCENE } = require('./in-scene.js');
const { vec3 } = require('./values.js');

/** @type {(type: number, fields?: Record<string, unknown>) => import('../../../device/classes.js').ClassRow} */
const light = (type, fields) => ({ parent: 'Light', fields: { type, ...fields } });

const POINT = { position: () => vec3(), range: 1, luminance: 0 };

module.exports = defineClasses({
  Light: {
    noOps: 'initialize destroy update',
    methods: IN_SCENE,
    fields: { node: null, scene: null, color: () => vec3(1, 1, 1), baked: false },
  },
  DirectionalLight: light(0, { direction: () => vec3(1, -1, -1), illuminance: 65000 }),
  SphereLight: light(1, POINT),
  SpotLight: light(2, { ...POINT, direction: () => vec3(1, -1, -1) }),
  PointLight: light(3, POINT),
  RangedDirectionalLight: light(4, { illuminance: 65000 }),

  LODData: { noOps: 'addModel eraseModel clearModels', fields: { models: () => [] } },
  LODGroup: {
    noOps: 'insertLOD updateLOD eraseLOD clearLODs lockLODLevels',
    methods: { ...IN_SCENE, getVisibleLODLevel: () => 0, getLockedLODLevels: () => [] },
    fields: { scene: null, lodCount: 0, lodDataArray: () => [], localBoundaryCenter: () => vec3() },
  },
  ReflectionProbe: {
    noOps: `enable disable updateBoundingBox destroy switchProbeType renderPlanarReflection captureCubemap
      initBakedTextures updateProbeId`,
    methods: {
      initialize: keeping('node'),
      validate: () => true,
      isRGBE: () => true,
      getProbeId() {
        return this._probeId ?? 0;
      },
    },
    fields: { size: () => vec3(1, 1, 1) },
  },
});
