'use strict';
// What a texture holds. No pixel is made until a picture needs it: a surface remembers only where they would come from.

const profile = require('native:profile');

/**
 * @typedef {import('./list').Content} Content
 * @typedef {import('./list').Look} Look
 * @typedef {import('./list').Texture} Texture
 * @typedef {import('./drawing.js').Drawing} Drawing
 * @typedef {{content: Content, box: import('./list').Mesh['viewport']}} Patch
 * @typedef {{bytes: number, width: number, height: number, file?: string}} Storage Its room on a phone's GPU.
 */

const ORIGIN = Symbol('origin');
const SURFACE = Symbol('surface');
/** Render textures that are drawn one into the next are painted when there are so many, so that the chain ends. */
const LONGEST_CHAIN = 8;

let lastKey = 0;
/** Of each texture that has not been destroyed. They hold no pixels. @type {Set<Storage>} */
const storages = new Set();

/** @type {(content: Content, depth?: number) => Texture} */
function textureOf(content, depth = 0) {
  const isLasting = 'file' in content && content.file.startsWith('@assets/');
  return {
    ...content,
    depth,
    key: isLasting ? `${content.file} ${content.premultiplies}` : `${profile.boot} ${++lastKey}`,
  };
}

/** @type {(pixels: any, width: number, height: number) => Content | undefined} */
const contentOf = (pixels, width, height) =>
  pixels?.[ORIGIN]?.() ?? (pixels?.byteLength > 0 ? { width, height, bytes: pixels } : undefined);

class Surface {
  width = 0;
  height = 0;
  isNearest = false;
  repeats = false;
  premultiplies = false;
  /** @type {Storage} */
  storage = { bytes: 0, width: 0, height: 0, file: undefined };
  /** Of a cube, in OpenGL's order. @type {Surface[] | undefined} */
  faces;
  /** @type {Content | undefined} */
  #content;
  /** By their places, so that one which is written again and again takes no more room. @type {Map<string, Patch> | undefined} */
  #patches;
  /** @type {Texture | undefined} */
  #texture;
  /** @type {(() => void) | undefined} */
  #redraw;

  /** @type {(pixels: unknown, width: number, height: number) => void} */
  fill(pixels, width, height) {
    this.setContent(contentOf(pixels, width, height), width, height);
  }

  /** @type {(content: Content | undefined, width: number, height: number) => void} */
  setContent(content, width, height) {
    this.width = this.storage.width = width;
    this.height = this.storage.height = height;
    this.storage.file = content && 'file' in content ? content.file : undefined;
    this.#content = content;
    this.#patches = this.#texture = this.#redraw = undefined;
  }

  /** @type {(index: number, content: Content | undefined, width: number, height: number) => void} */
  setFace(index, content, width, height) {
    ((this.faces ??= [])[index] ??= new Surface()).setContent(content, width, height);
  }

  /** What its image takes on the GPU, if that came from a file. */
  get bytesOfFile() {
    return this.#content && 'file' in this.#content ? this.#content.textureBytes : undefined;
  }

  /** Says how much of the GPU's memory it takes from now on. @param {number} bytes */
  occupy(bytes) {
    this.storage.bytes = bytes;
    if (bytes > 0) storages.add(this.storage);
    else storages.delete(this.storage);
  }

  /** @type {(pixels: unknown, x: number, y: number, width: number, height: number) => void} */
  patch(pixels, x, y, width, height) {
    const content = contentOf(pixels, width, height);
    if (!content) return;
    if (x === 0 && y === 0 && width === this.width && height === this.height)
      return this.setContent(content, width, height);
    (this.#patches ??= new Map()).delete(`${x} ${y}`);
    this.#patches.set(`${x} ${y}`, { content, box: { left: x, top: y, right: x + width, bottom: y + height } });
    this.#texture = undefined;
  }

  /** A drawing that starts with what the surface holds, or else empty. Give it back to `finishDrawing`. @param {boolean} keepsContent */
  beginDrawing(keepsContent) {
    const { Drawing, REPLACING } = require('./drawing.js');
    const drawing = new Drawing(this.width, this.height, true);
    const earlier = keepsContent && this.texture;
    if (earlier) drawing.fill({ ...REPLACING, texture: earlier });
    return drawing;
  }

  /** @param {Drawing} drawing */
  finishDrawing({ list }) {
    const { width, height } = list;
    const depth = 1 + list.meshes.reduce((deepest, { texture }) => Math.max(deepest, texture?.depth ?? 0), 0);
    const content = depth < LONGEST_CHAIN ? list : { width, height, bytes: require('native:painter').paint(list) };
    this.setContent(content, width, height);
    this.#texture = textureOf(content, depth % LONGEST_CHAIN);
  }

  /** A camera has drawn here in this frame. Only the first such frame is worked out at once. @param {() => void} redraw */
  redrawWhenNeeded(redraw) {
    if (this.#content) this.#redraw = redraw;
    else redraw();
  }

  /** Nothing if it has never been filled. @returns {Texture | undefined} */
  get texture() {
    const redraw = this.#redraw;
    this.#redraw = undefined;
    redraw?.();
    return (this.#texture ??= this.#patches ? this.#patched(this.#patches) : this.#plain());
  }

  /** @returns {Look} */
  get look() {
    const texture = this.texture ?? textureOf({ width: 1, height: 1, bytes: new Uint8Array(4) });
    return { texture, isNearest: this.isNearest, repeats: this.repeats };
  }

  /** Four bytes for each pixel, from the lowest row. @type {(x: number, y: number, width: number, height: number) => Uint8Array} */
  readPixels(x, y, width, height) {
    const { Drawing, REPLACING } = require('./drawing.js');
    const drawing = new Drawing(width, height);
    const box = { left: -x, top: -y, right: this.width - x, bottom: this.height - y };
    drawing.fill({ ...this.look, ...REPLACING }, undefined, box);
    return width > 0 && height > 0 ? require('native:painter').paint(drawing.list) : new Uint8Array(0);
  }

  #plain() {
    return (
      this.#content && textureOf({ ...this.#content, premultiplies: this.premultiplies || this.#content.premultiplies })
    );
  }

  /** @param {Map<string, Patch>} patches */
  #patched(patches) {
    const { Drawing, REPLACING } = require('./drawing.js');
    const drawing = new Drawing(this.width, this.height);
    if (this.#content) drawing.fill({ ...REPLACING, texture: this.#plain() });
    for (const { content, box } of patches.values())
      drawing.fill({ ...REPLACING, texture: textureOf(content) }, undefined, box);
    return textureOf(drawing.list, 1);
  }
}

module.exports = {
  Surface,
  contentOf,
  storages,
  textureOf,

  /** Only sides that are powers of two get mipmaps. @type {(width: number, height: number, bytesOfLevel: (width: number, height: number) => number) => number} */
  bytesWithMipmaps(width, height, bytesOfLevel) {
    if (width & (width - 1) || height & (height - 1)) return bytesOfLevel(width, height);
    let bytes = 0;
    for (let level = 0; (width | height) >> level; level++)
      bytes += bytesOfLevel(width >> level || 1, height >> level || 1);
    return bytes;
  },

  /** For a shader that takes alpha from the lower half of its texture. @type {(look: Look) => Look} */
  withAlphaBelow: ({ texture, ...style }) => ({
    ...style,
    texture: texture && { ...texture, hasAlphaBelow: true, key: `${texture.key} with alpha below` },
  }),

  /** Marks an array of blank pixels with what they stand for. @type {<Pixels>(pixels: Pixels, describe: () => Content) => Pixels} */
  withOrigin: (pixels, describe) => Object.assign(/** @type {any} */ (pixels), { [ORIGIN]: describe }),

  /** That of one of the device's own objects. @type {(owner: any) => Surface} */
  surfaceOf: (owner) => (owner[SURFACE] ??= new Surface()),

  /** Makes two objects stand for one texture. @type {<Owner>(owner: Owner, surface: Surface | undefined) => Owner} */
  withSurface: (owner, surface) => Object.assign(/** @type {any} */ (owner), { [SURFACE]: surface }),
};
