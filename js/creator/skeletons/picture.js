'use strict';
// Draws the skeletons that a phone's native code would.

const { premultiplied } = require('../../draw/vertices.js');
const { Renderer } = require('./renderer.js');

/** @typedef {import('../../draw/drawing.js').Drawing} Drawing */

/** The factors for a texture that is premultiplied. @type {Record<string, import('../../draw/list').Factor[]>} */
const BLENDS = {
  normal: ['One', 'OneMinusSourceAlpha'],
  additive: ['One', 'One'],
  multiply: ['TargetColor', 'OneMinusSourceAlpha'],
  screen: ['One', 'OneMinusSourceColor'],
};

/** @type {(component: any) => any} */
const rendererOf = (component) =>
  [component?._nativeSkeleton, component?._nativeDisplay, component?._skeleton].find(
    (value) => value instanceof Renderer,
  );

/** A phone leaves out those whose image the atlas lacks. @type {(component: any) => import('../../skeleton/part').Part[]} */
const partsOfSkeleton = (component) =>
  rendererOf(component)
    .parts()
    .filter((/** @type {any} */ { texture }) => texture);

/** Older adapters give an atlas page only as a number, which the skeleton's asset knows. @type {(component: any, page: any) => unknown} */
function engineTextureOf(component, page) {
  const asset = component.skeletonData ?? component.dragonAtlasAsset;
  return (
    page?.realTexture ??
    page?.nativeTexture ??
    asset?.getTextureByIndex?.(page?.realTextureIndex) ??
    asset?.textures?.[page?.realTextureIndex]
  );
}

/**
 * @param {Drawing} drawing
 * @param {any} component
 * @param {{matrix: number[], tint: number[], lookOf: (texture: any) => import('../../draw/list').Look}} node Its tint is from 0 to 255.
 */
function drawSkeleton(drawing, component, { matrix, tint, lookOf }) {
  const isPremultiplied = Boolean(component.premultipliedAlpha);
  for (const { texture: page, vertices, uvs, pageSize, triangles, color, blend, clip } of partsOfSkeleton(component)) {
    const texture = engineTextureOf(component, page);
    if (!texture) throw new Error('a page of its atlas has no texture');
    const channels = color.map((part, at) => part * tint[at]);
    // A compressed texture may be larger than its page, by padding or by a half for alpha.
    const { pixelsWide, pixelsHigh } = /** @type {any} */ (page);
    const [across, down] = [pixelsWide, pixelsHigh].map((side, at) => Math.min(pageSize[at] / side || 1, 1));
    const vertexAt = (/** @type {number} */ at) => {
      const vertex = [
        vertices[2 * at],
        vertices[2 * at + 1],
        0,
        uvs[2 * at] * across,
        uvs[2 * at + 1] * down,
        ...channels,
      ];
      return isPremultiplied ? premultiplied(vertex) : vertex;
    };
    const [source, target] = BLENDS[blend] ?? BLENDS.normal;
    const scalesByAlpha = !isPremultiplied && (blend === 'normal' || blend === 'additive');
    const draw = () =>
      drawing.add(
        { indices: triangles, vertexAt, matrix },
        { ...lookOf(texture), source: scalesByAlpha ? 'SourceAlpha' : source, target },
      );
    if (clip) drawing.masked({ isPolygon: true }, () => drawFan(drawing, clip, matrix), draw);
    else draw();
  }
}

/** @type {(drawing: Drawing, polygon: number[], matrix: number[]) => void} */
function drawFan(drawing, polygon, matrix) {
  const indices = Array.from({ length: polygon.length / 2 - 2 }, (_, at) => [0, at + 1, at + 2]).flat();
  drawing.add(
    { indices, vertexAt: (at) => [polygon[2 * at], polygon[2 * at + 1], 0, 0, 0, 255, 255, 255, 255], matrix },
    {},
  );
}

module.exports = {
  drawSkeleton,
  partsOfSkeleton,
  isSkeleton: (/** @type {unknown} */ component) => rendererOf(component) !== undefined,
};
