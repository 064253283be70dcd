'use strict';
// The textured pieces of a posed DragonBones armature.

const plane = require('../plane.js');

/** @typedef {import('../part').Part} Part */

/** @type {Record<string, Part['blend'] | undefined>} */
const BLENDS = { add: 'additive', multiply: 'multiply', screen: 'screen' };

/** Takes the unit square to a box, as measured in these units. @type {(box: any, across: number, down: number) => plane.Matrix} */
const boxInUnits = ({ x, y, width, height }, across, down) =>
  plane.onto({ x: x / across, y: y / down, width: width / across, height: height / down });

/** From a place on the image, 0 to 1 from its top left, to one on the page. @type {(texture: any, uvs: number[]) => number[]} */
function toPage({ region, rotated, parent }, uvs) {
  const width = parent.width || parent.renderTexture?.pixelsWide || 1;
  const height = parent.height || parent.renderTexture?.pixelsHigh || 1;
  const onPage = boxInUnits(region, width, height);
  return plane.applyToAll(rotated ? plane.multiply(onPage, { a: 0, b: -1, c: 1, d: 0, x: 1, y: 0 }) : onPage, uvs);
}

/** @type {(slot: any, display: any, texture: any) => {vertices: number[], uvs: number[], triangles: number[]}} */
function shapeOf(slot, display, texture) {
  const { armature } = slot;
  if (display.type === 'image') {
    const { region, rotated, parent } = texture;
    const [width, height] = rotated ? [region.height, region.width] : [region.width, region.height];
    const frame = texture.frame ?? { x: 0, y: 0, width, height };
    const [x, y] = [-frame.x - display.pivot[0] * frame.width, -frame.y - display.pivot[1] * frame.height];
    const size = boxInUnits({ x, y, width, height }, parent.scale, parent.scale);
    const corners = [0, 0, 1, 0, 1, 1, 0, 1];
    return {
      vertices: plane.applyToAll(plane.multiply(slot.matrix, size), corners),
      uvs: corners,
      triangles: [0, 1, 2, 2, 3, 0],
    };
  }
  const mesh =
    (display.share && armature.armatureData.getMesh(display.skinName || 'default', slot.name, display.share)) ||
    display;
  const offsets = armature.pose.get(`deform ${slot.name} ${mesh.name}`) ?? [];
  let at = 0;
  const next = () => offsets[at++] ?? 0;
  /** @param {any[]} pulls */
  const skinned = (pulls) =>
    pulls.reduce(
      (sum, { bone, weight, x, y }) =>
        plane
          .apply(armature.bones[bone].matrix, x + next(), y + next())
          .map((value, axis) => sum[axis] + value * weight),
      [0, 0],
    );
  const vertices =
    mesh.pulls?.flatMap(skinned) ??
    plane.applyToAll(
      slot.matrix,
      mesh.vertices.map((/** @type {number} */ value) => value + next()),
    );
  return { vertices, uvs: mesh.uvs ?? [], triangles: mesh.triangles ?? [] };
}

/** @type {(armature: any, toOuter: plane.Matrix, tint?: number[]) => Part[]} */
function partsOf(armature, toOuter, tint = [1, 1, 1, 1]) {
  return armature.drawOrder.flatMap((/** @type {any} */ slot) => {
    const { displayData: display, childArmature } = slot;
    if (!display || !slot.visible || !slot.parent.visible) return [];
    const color = slot.color.map((/** @type {number} */ part, /** @type {number} */ index) => part * tint[index]);
    if (childArmature) return partsOf(childArmature, plane.multiply(toOuter, slot.matrix), color);
    const texture = /image|mesh/.test(display.type) && (display.texture ?? armature.findTexture(display.path));
    if (!texture) return [];
    const { vertices, uvs, triangles } = shapeOf(slot, display, texture);
    const look = {
      color,
      blend: BLENDS[slot.slotData.blendMode] ?? 'normal',
      texture: armature.replacedTexture ?? texture.parent.renderTexture,
      pageSize: [texture.parent.width, texture.parent.height],
    };
    return [{ vertices: plane.applyToAll(toOuter, vertices), uvs: toPage(texture, uvs), triangles, ...look }];
  });
}

module.exports = { partsOf };
