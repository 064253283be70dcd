'use strict';
// Images that a Spine skeleton names and its atlas lacks. Cocos leaves such an attachment out, and exports often have one
// that nothing shows. So it is a fault only where it would be seen.

/** The image that an attachment lacks, if any. @type {(attachment: any) => string | undefined} */
const imageLackedBy = (attachment) =>
  (attachment?.sequence?.regions ?? [attachment?.region]).find((/** @type {any} */ region) => region?.lacks)?.lacks;

/**
 * Throws an Error whose message says what is wrong with "it".
 * @param {any} data
 * @param {boolean} isAnyFatal
 */
function checkImages(data, isAnyFatal) {
  /** @type {(slotIndex: number, name: string) => boolean} */
  const isShown = (slotIndex, name) =>
    data.slots[slotIndex].attachmentName === name ||
    data.animations
      .flatMap((/** @type {any} */ { timelines }) => timelines)
      .some((/** @type {any} */ each) => each.slotIndex === slotIndex && each.attachmentNames?.includes(name));
  for (const skin of data.skins) {
    for (const { slotIndex, name, attachment } of skin.getAttachments()) {
      const image = imageLackedBy(attachment);
      if (image && (isAnyFatal || isShown(slotIndex, name))) throw new Error(`its atlas lacks the image "${image}"`);
    }
  }
}

module.exports = { checkImages, imageLackedBy };
