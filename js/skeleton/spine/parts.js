'use strict';
// The textured pieces of a posed Spine skeleton, whichever runtime has posed it.

/** @typedef {import('../part').Part} Part */

/** @type {Part['blend'][]} */
const BLEND_MODES = ['normal', 'additive', 'multiply', 'screen'];

/**
 * @param {any} skeleton
 * @param {Function} ClippingAttachment
 * @param {(attachment: any, slot: any) => number[]} verticesOf In the skeleton's space.
 * @param {(attachment: any) => Pick<Part, 'texture' | 'pageSize' | 'triangles'>} imageOf
 */
function partsOf(skeleton, ClippingAttachment, verticesOf, imageOf) {
  /** @type {Part[]} */
  const parts = [];
  /** @type {{polygon: number[], endSlot: unknown} | undefined} */
  let clip;
  for (const slot of skeleton.drawOrder) {
    /** @type {any} */
    const attachment = slot.bone.active ? slot.attachment : null;
    if (attachment instanceof ClippingAttachment) {
      clip ??= { polygon: verticesOf(attachment, slot), endSlot: slot.attachment.endSlot };
      continue;
    }
    // This comes first, since it chooses the image of a sequence.
    const vertices = attachment && 'region' in attachment && verticesOf(attachment, slot);
    if (vertices) {
      parts.push({
        vertices,
        uvs: [...attachment.uvs],
        ...imageOf(attachment),
        color: [...'rgba'].map((channel) => skeleton.color[channel] * attachment.color[channel] * slot.color[channel]),
        blend: BLEND_MODES[slot.data.blendMode],
        clip: clip?.polygon,
      });
    }
    if (clip?.endSlot === slot.data) clip = undefined;
  }
  return parts;
}

module.exports = { BLEND_MODES, partsOf };
