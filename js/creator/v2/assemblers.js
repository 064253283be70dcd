'use strict';
// The native assemblers of Creator 2.2 and later. They keep the arrays and ranges that scripts give them.

const { defineClasses, runScriptConstructor } = require('../../device/classes.js');

/**
 * @typedef {{mesh?: number, start?: number, count?: number}} Part A range of one mesh's indices; by default all of them.
 *
 * @typedef {object} Kept
 * @property {Part[]} parts
 * @property {{meshes: {vertices: Float32Array, indices: Uint16Array}[]}} [list]
 * @property {{elements: any[]}} [format]
 * @property {Float32Array} [corners] Of a sprite whose buffer has no positions.
 * @property {boolean} [keepsOwnAlpha]
 * @property {boolean} [isInWorld]
 * @property {boolean} [usesModel] Whether the GPU places it, by a matrix of its own.
 * @property {any} [shape] The assembler of a mask's graphics.
 * @property {boolean} [isInverted]
 * @property {boolean} [isImageStencil]
 */

const KEPT = Symbol('kept');

/** @type {(assembler: any) => Kept} */
const keptBy = (assembler) => (assembler[KEPT] ??= { parts: [] });

/** @param {keyof Kept} name */
const storing = (name) =>
  /** @type {(this: unknown, value?: unknown) => void} */
  function (value = true) {
    /** @type {any} */ (keptBy(this))[name] = value;
  };

/**
 * An assembler's `ctor` stands in for `new` on an object that a script class made.
 * @type {(parent: string | undefined, noOps?: string, methods?: import('../../device/classes.js').Methods) => import('../../device/classes.js').ClassRow}
 */
const assembler = (parent, noOps, methods) => ({ parent, noOps, methods: { ctor: runScriptConstructor, ...methods } });

const classes = defineClasses({
  RenderDataList: {
    fields: { meshes: () => [] },
    methods: {
      updateMesh(index, vertices, indices) {
        this.meshes[index] = { vertices, indices };
      },
      clear() {
        this.meshes.length = 0;
      },
    },
  },
  AssemblerBase: assembler(undefined, 'setDirty disableDirty isDirty', {
    setUseModel: storing('usesModel'),
    reset() {
      keptBy(this).parts.length = 0;
    },
  }),
  Assembler: assembler('AssemblerBase', 'updateVerticesRange isIgnoreOpacityFlag', {
    setVertexFormat: storing('format'),
    setRenderDataList: storing('list'),
    ignoreOpacityFlag: storing('keepsOwnAlpha'),
    ignoreWorldMatrix: storing('isInWorld'),
    /** The adapter keeps the effects itself. */
    updateEffect(index) {
      keptBy(this).parts[index] ??= {};
    },
    updateMeshIndex(index, mesh) {
      (keptBy(this).parts[index] ??= {}).mesh = mesh;
    },
    updateIndicesRange(index, start, count) {
      Object.assign((keptBy(this).parts[index] ??= {}), { start, count });
    },
  }),
  CustomAssembler: assembler('AssemblerBase', 'clearEffect updateEffect updateIABuffer'),
  MeshAssembler: assembler('CustomAssembler', 'setNode updateIAData'),
  AssemblerSprite: assembler('Assembler', '', { setLocalData: storing('corners') }),
  SimpleSprite2D: assembler('AssemblerSprite'),
  SlicedSprite2D: assembler('AssemblerSprite'),
  SimpleSprite3D: assembler('AssemblerSprite'),
  SlicedSprite3D: assembler('AssemblerSprite'),
  MaskAssembler: assembler('SimpleSprite2D', 'getMaskInverted setClearSubHandle', {
    setMaskInverted: storing('isInverted'),
    setImageStencil: storing('isImageStencil'),
    setRenderSubHandle: storing('shape'),
  }),
  TiledMapAssembler: assembler('Assembler', 'updateNodes clearNodes'),
  Particle3DAssembler: assembler(
    'Assembler',
    'setParticleSpace setTrailSpace setTrailVertexFormat setTrailModuleEnable',
  ),
});

module.exports = { classes, keptBy };
