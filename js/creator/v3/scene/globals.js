'use strict';
// A scene's lighting, sky and fog. They only keep their settings. A scene's file leaves out those that have their
// default, and is read into the values that are there.

const { defineClasses, each, keeping, rowsFor, split } = require('../../../device/classes.js');
const { color, mat4, vec2, vec3, vec4 } = require('./values.js');

const KINDS = 'AmbientInfo ShadowsInfo SkyboxInfo FogInfo OctreeInfo LightProbeInfo SkinInfo PostSettingsInfo';

/** Each setting is also there with an underscore, as the file has it. @type {(defaults: Record<string, unknown>, noOps?: string) => import('../../../device/classes.js').ClassRow} */
const settings = (defaults, noOps = '') => ({
  noOps: `activate initialize setPlaneFromNode setReflectionMap setMaterialProperty updateEnvMap update syncData ${noOps}`,
  fields: Object.fromEntries(Object.entries(defaults).map(([names, first]) => [`${names} _${split(names)[0]}`, first])),
});

const AMBIENT = {
  'skyColorHDR skyColor _skyColor': () => vec4(0.2, 0.5, 0.8, 1),
  skyColorLDR: () => vec4(0.2, 0.5, 0.8, 1),
  'groundAlbedoHDR groundAlbedo _groundAlbedo': () => vec4(0.2, 0.2, 0.2, 1),
  groundAlbedoLDR: () => vec4(0.2, 0.2, 0.2, 1),
  'skyIllumHDR skyIllum _skyIllum': 20000,
  skyIllumLDR: 20000,
  skyLightingColor: () => color(51, 128, 204, 255),
  groundLightingColor: () => color(51, 51, 51, 255),
};
const SHADOWS = {
  enabled: false,
  type: 0,
  'normal planeDirection': () => vec3(0, 1, 0),
  'distance planeHeight': 0,
  planeBias: 1,
  shadowColor: () => color(0, 0, 0, 76),
  maxReceived: 4,
  size: () => vec2(1024, 1024),
  shadowMapSize: 1024,
};
const SKYBOX = {
  enabled: false,
  useHDR: true,
  envLightingType: 0,
  rotationAngle: 0,
  'envmapHDR envmap': null,
  diffuseMap: null,
  useIBL: false,
};
const FOG = {
  enabled: false,
  accurate: false,
  type: 0,
  fogColor: () => color(200, 200, 200, 255),
  fogDensity: 0.3,
  fogStart: 0.5,
  fogEnd: 300,
  fogAtten: 5,
  fogTop: 1.5,
  fogRange: 1.2,
};

/** @type {Record<string, import('../../../device/classes.js').NativeClass>} */
const classes = defineClasses({
  AmbientInfo: settings(AMBIENT),
  Ambient: { ...settings({ ...AMBIENT, enabled: false }), statics: { SUN_ILLUM: 65000, SKY_ILLUM: 20000 } },
  ShadowsInfo: settings(SHADOWS),
  ...rowsFor('Shadow Shadows', {
    ...settings(
      { ...SHADOWS, ...each('material instancingMaterial', null), shadowMapDirty: false, matLight: () => mat4() },
      'destroy getPlanarShader getPlanarInstanceShader',
    ),
    statics: { MAX_FAR: 2000, COEFFICIENT_OF_EXPANSION: 2 * Math.sqrt(3) },
  }),
  SkyboxInfo: settings({ ...SKYBOX, applyDiffuseMap: false, ...each('reflectionMap skyboxMaterial', null) }),
  Skybox: {
    ...settings(
      { ...SKYBOX, model: null, ...each('isRGBE useDiffuseMap', false) },
      'setReflectionMaps setSkyboxMaterial',
    ),
    methods: {
      setEnvMaps: keeping('envmap'),
      setDiffuseMaps: keeping('diffuseMap'),
      setRotationAngle: keeping('rotationAngle'),
      getRotationAngle() {
        return this.rotationAngle;
      },
    },
  },
  FogInfo: settings(FOG),
  Fog: settings({ ...FOG, colorArray: () => vec4(0.2, 0.2, 0.2, 1) }),
  ...rowsFor('PostSettings PostSettingsInfo', settings({ toneMappingType: 0 })),
  OctreeInfo: settings({
    enabled: false,
    minPos: () => vec3(-1024, -1024, -1024),
    maxPos: () => vec3(1024, 1024, 1024),
    depth: 8,
  }),
  Octree: { noOps: 'initialize resize insert remove update setEnabled', stores: 'MinPos MaxPos MaxDepth' },
  SkinInfo: settings({ enabled: false, blurRadius: 0.01, sssIntensity: 3 }),
  LightProbeInfo: {
    ...settings(
      {
        giScale: 1,
        giSamples: 1024,
        bounces: 2,
        reduceRinging: 0,
        data: null,
        lightProbeSphereVolume: 1,
        showProbe: true,
        showWireframe: true,
        showConvex: false,
      },
      'clearSHCoefficients onProbeBakeFinished onProbeBakeCleared',
    ),
    methods: { addNode: () => false, removeNode: () => false, isUniqueNode: () => true },
  },
  ...rowsFor('LightProbes LightProbesData CircumSphere Tetrahedron Vertex DebugViewConfig'),
  SceneGlobals: {
    noOps: 'activate',
    stores: KINDS,
    fields: each('bakedWithStationaryMainLight bakedWithHighpLightmap', false),
    construct() {
      for (const kind of split(KINDS)) this[`set${kind}`](new classes[kind]());
    },
  },
});

/** The same settings, as a pipeline holds them. */
const makeSceneData = () => ({
  isHDR: true,
  shadingScale: 1,
  ambient: new classes.Ambient(),
  skybox: new classes.Skybox(),
  fog: new classes.Fog(),
  shadows: new classes.Shadows(),
  postSettings: new classes.PostSettings(),
  skin: new classes.SkinInfo(),
});

module.exports = { classes, makeSceneData };
