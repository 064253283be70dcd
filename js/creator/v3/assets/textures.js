'use strict';
// Images and textures, which know their size, their settings, and where their pixels would come from.

const { defineClasses, each, keeping, oncePerReceiver } = require('../../../device/classes.js');
const { contentOf, surfaceOf, withSurface } = require('../../../draw/surface.js');
const { RGBA8, create } = require('../gfx.js');
const { Asset } = require('./asset.js');
const { bytesOfTexture } = require('./storage.js');

const FIXED_FORMAT = Symbol('fixedFormat');
const CONTENT = Symbol('content');
const BYTES_OF_COLOR_AND_DEPTH = 8;
const FACES = ['right', 'left', 'top', 'bottom', 'front', 'back'];
const LINEAR = 2;
const LAST_PLAIN_FORMAT = 55;

let lastId = 0;

/** @type {(this: any, description: {width: number, height: number, format?: number, mipmapLevel?: number}) => void} */
function reset({ width, height, format, mipmapLevel = 1 }) {
  Object.assign(this, { width, height, format: format ?? this.format });
  surfaceOf(this).setContent(undefined, width, height);
  surfaceOf(this).occupy(bytesOfTexture(this, mipmapLevel));
}

/** @type {(this: any, images: any[]) => void} */
function takeFirst(images) {
  const image = images?.[0]?.front ?? images?.[0] ?? { width: 0, height: 0 };
  const { width, height, format } = image;
  reset.call(this, { width, height, format, mipmapLevel: images?.length });
  surfaceOf(this).setContent(image[CONTENT], width, height);
}

/** @type {(cube: any, images?: Record<string, any>) => void} */
function takeFaces(cube, images) {
  FACES.forEach((name, index) => {
    const image = images?.[name];
    if (image) surfaceOf(cube).setFace(index, image[CONTENT], image.width, image.height);
  });
}

/** @type {(this: any, levels: any[]) => void} */
function takeCube(levels) {
  takeFirst.call(this, levels);
  takeFaces(this, levels?.[0]);
}

/** @type {(this: any, levels: any) => void} */
function takeCubeAtlas(levels) {
  takeFaces(this, levels?.atlas);
}

/** @type {(this: any, description: {width: number, height: number, name?: string}) => void} */
function resetTarget({ width, height, name }) {
  this._name = name ?? this._name;
  this.resize(width, height);
}

module.exports = defineClasses({
  ImageAsset: {
    parent: Asset,
    noOps: 'setWidth setHeight setMipmapLevelDataSize',
    fields: { format: RGBA8, url: '' },
    methods: {
      setData(pixels) {
        this[CONTENT] = contentOf(pixels, this.width, this.height);
      },
      setFixedFormat(format) {
        this.format = format;
        this[FIXED_FORMAT] = true;
      },
      isCompressed() {
        return this.format > LAST_PLAIN_FORMAT;
      },
      /** Only a file of compressed levels has more than the one, and jsb keeps the first. */
      extractMipmap0() {
        return this;
      },
      extractMipmaps() {
        return [this];
      },
      isFormatFixed() {
        return this[FIXED_FORMAT] === true;
      },
    },
  },

  TextureBase: {
    parent: Asset,
    noOps: '_registerGFXSamplerUpdatedListener',
    fields: {
      'width _width': 1,
      'height _height': 1,
      'format _format': RGBA8,
      _minFilter: LINEAR,
      _magFilter: LINEAR,
      _mipFilter: 0,
      _wrapS: 0,
      _wrapT: 0,
      _wrapR: 0,
      _anisotropy: 0,
    },
    accessors: {
      get isCompressed() {
        return this.format > LAST_PLAIN_FORMAT;
      },
    },
    methods: {
      _destroy() {
        surfaceOf(this).occupy(0);
      },
      getId: oncePerReceiver(() => `Tex.${++lastId}`),
      getHash: oncePerReceiver(() => ++lastId),
      getGFXTexture: oncePerReceiver((texture) => {
        const { width, height, format } = texture;
        return withSurface(create('Texture', { width, height, format }), surfaceOf(texture));
      }),
      getGFXSampler: oncePerReceiver((texture) => create('Sampler', { texture })),
      /** The dynamic atlas takes only textures that are filtered as it is. */
      getSamplerInfo() {
        const { _minFilter: minFilter, _magFilter: magFilter, _mipFilter: mipFilter } = this;
        return { minFilter, magFilter, mipFilter, addressU: this._wrapS, addressV: this._wrapT, addressW: this._wrapR };
      },
      getPixelFormat() {
        return this.format;
      },
      getAnisotropy() {
        return this._anisotropy;
      },
      setAnisotropy: keeping('_anisotropy'),
      setFilters: keeping('_minFilter', '_magFilter'),
      setMipFilter: keeping('_mipFilter'),
      setWrapMode(_wrapS, _wrapT, _wrapR = _wrapS) {
        Object.assign(this, { _wrapS, _wrapT, _wrapR });
      },
    },
  },
  SimpleTexture: {
    parent: 'TextureBase',
    noOps: '_registerListeners updateImage updateMipmaps setMipRange checkTextureLoaded releaseTexture',
    fields: { mipmapLevel: 1 },
    methods: {
      reset,
      isUsingOfflineMipmaps: () => false,
      uploadData(pixels, level = 0) {
        if (level === 0) surfaceOf(this).fill(pixels, this.width, this.height);
      },
    },
  },
  Texture2D: {
    parent: 'SimpleTexture',
    methods: {
      setMipmaps: takeFirst,
      syncMipmapsForJS: takeFirst,
      initialize() {
        takeFirst.call(this, this.mipmaps);
      },
      description() {
        return `<cc.Texture2D | Name = ${this.image?.url ?? ''} | Dimension = ${this.width} x ${this.height}>`;
      },
      create(width, height, format) {
        reset.call(this, { width, height, format });
      },
    },
  },
  TextureCube: {
    parent: 'SimpleTexture',
    fields: { _mipmapMode: 0, isRGBE: false },
    methods: {
      ...each('setMipmaps setMipmapsForJS', takeCube),
      ...each('setMipmapAtlas setMipmapAtlasForJS', takeCubeAtlas),
    },
    statics: {
      /** Each level has six textures in turn. @param {any[]} textures */
      fromTexture2DArray(textures, cube = new module.exports.TextureCube()) {
        cube.mipmaps = Array.from({ length: textures.length / FACES.length }, (_, level) =>
          Object.fromEntries(FACES.map((face, index) => [face, textures[level * FACES.length + index].image])),
        );
        return cube;
      },
    },
  },
  RenderTexture: {
    parent: 'TextureBase',
    fields: {
      window: (/** @type {any} */ { width, height }) =>
        require('../scene/root.js').classes.Root.getInstance().createWindow({ width, height }),
    },
    methods: {
      initialize: resetTarget,
      reset: resetTarget,
      resize(width, height) {
        Object.assign(this, { width, height }).window.resize(width, height);
        surfaceOf(this).setContent(undefined, width, height);
        surfaceOf(this).occupy(width * height * BYTES_OF_COLOR_AND_DEPTH);
      },
      getGFXTexture() {
        return this.window.framebuffer.colorTextures[0];
      },
      readPixels(x, y, width, height) {
        return surfaceOf(this.getGFXTexture()).readPixels(x, y, width, height);
      },
    },
  },
});
