'use strict';
// Spine 4.2, as its makers' own runtime plays it. The user installs that under their own licence. This file rests on
// its API reference alone, and adds the overloads that Cocos binds.

const { addMethod, split } = require('../../skeleton/members.js');
const { partsOf } = require('../../skeleton/spine/parts.js');

const core = require('native:spine-core').load('4.2');

const QUAD = [0, 1, 2, 2, 3, 0];

/** @type {(attachment: any, slot: any) => number[]} */
function verticesOf(attachment, slot) {
  /** @type {number[]} */
  const vertices = [];
  if (attachment instanceof core.RegionAttachment) attachment.computeWorldVertices(slot, vertices, 0, 2);
  else attachment.computeWorldVertices(slot, 0, attachment.worldVerticesLength, vertices, 0, 2);
  return vertices;
}

/** @param {string} path An image that the atlas lacks. */
function standInFor(path) {
  const page = new core.TextureAtlasPage('');
  const region = Object.assign(new core.TextureAtlasRegion(page, path), {
    lacks: path,
    originalWidth: 1,
    originalHeight: 1,
  });
  page.setTexture(new core.FakeTexture({ width: 1, height: 1 }));
  return region;
}

class Skeleton extends core.Skeleton {
  /** @param {unknown} data */
  constructor(data) {
    super(data);
    this.updateWorldTransform();
  }

  updateWorldTransform(physics = core.Physics.update) {
    super.updateWorldTransform(physics);
  }

  /** @param {unknown} skin A skin, its name, or nothing. */
  setSkin(skin) {
    super.setSkin(typeof skin === 'string' ? (skin && this.data.findSkin(skin)) || null : (skin ?? null));
    if (typeof skin === 'string') this.setSlotsToSetupPose();
  }

  /** @type {(slot: number | string, name: string) => unknown} */
  getAttachment(slot, name) {
    const index = typeof slot === 'string' ? this.data.findSlot(slot)?.index : slot;
    return name && index !== undefined ? super.getAttachment(index, name) : null;
  }

  /** An empty name takes the attachment away. @type {(slotName: string, name: string) => boolean} */
  setAttachment(slotName, name) {
    const [slot, attachment] = [this.findSlot(slotName), this.getAttachment(slotName, name)];
    if (!slot || (name && !attachment)) return false;
    slot.setAttachment(attachment);
    return true;
  }

  parts() {
    return partsOf(this, core.ClippingAttachment, verticesOf, ({ region: { page }, triangles = QUAD }) => ({
      texture: page.texture.getImage().given,
      pageSize: [page.width, page.height],
      triangles,
    }));
  }
}

class AnimationState extends core.AnimationState {
  /** A phone keeps its times in 32-bit floats, and that decides the frame of an event. @param {number} seconds */
  update(seconds) {
    super.update(seconds);
    for (let entry of this.tracks) {
      for (; entry; entry = entry.mixingFrom) {
        entry.trackTime = Math.fround(entry.trackTime);
        entry.mixTime = Math.fround(entry.mixTime);
      }
    }
  }
}
for (const name of ['setAnimation', 'addAnimation']) {
  /** @type {(this: any, track: number, animation: unknown, ...rest: unknown[]) => unknown} */
  const byNameOrNot = function (track, animation, ...rest) {
    const method = core.AnimationState.prototype[typeof animation === 'string' ? name : `${name}With`];
    return method.call(this, track, animation, ...rest);
  };
  addMethod(AnimationState, name, byNameOrNot);
}

// The adapter makes these properties from a phone's getters. It must not see the others, whose names are fields here.
for (const [type, names] of Object.entries({
  Bone: 'worldRotationX worldRotationY worldScaleX worldScaleY',
  Skeleton: 'rootBone',
  Slot: 'skeleton',
  TrackEntry: 'animationTime trackComplete',
})) {
  const { prototype } = core[type];
  for (const name of split(names))
    Object.defineProperty(prototype, name, { get: prototype[`get${name[0].toUpperCase()}${name.slice(1)}`] });
}

/** The animation that each skeleton of a cached mode shows. @type {WeakMap<object, unknown>} */
const shown = new WeakMap();

/** @type {import('./spine-runtime').SpineRuntime} */
module.exports = {
  classes: { ...core, AnimationState, Skeleton },

  read(source, { atlas: text, textures, scale }) {
    const atlas = new core.TextureAtlas(text);
    for (const page of atlas.pages) {
      if (!textures[page.name]) throw new Error(`the page ${page.name} of its atlas has no texture`);
      page.setTexture(new core.FakeTexture({ width: page.width, height: page.height, given: textures[page.name] }));
    }
    const findRegion = atlas.findRegion.bind(atlas);
    atlas.findRegion = (/** @type {string} */ path) => findRegion(path) ?? standInFor(path);
    const Reader = source instanceof Uint8Array ? core.SkeletonBinary : core.SkeletonJson;
    return Object.assign(new Reader(new core.AtlasAttachmentLoader(atlas)), { scale }).readSkeletonData(source);
  },

  createState(data, _skeleton, hear) {
    const state = new /** @type {any} */ (AnimationState)(data);
    /** @type {(notice: string) => [string, (entry: any, event?: unknown) => void]} */
    const listenerOf = (notice) => [
      notice,
      (entry, event) => {
        hear(notice, entry, event);
        // The runtime uses an entry again.
        if (notice === 'dispose') entry.listeners = undefined;
      },
    ];
    state.addListener(Object.fromEntries(split('start interrupt end dispose complete event').map(listenerOf)));
    return state;
  },

  apply(state, skeleton) {
    state.apply(skeleton);
    skeleton.updateWorldTransform();
  },

  show(skeleton, animation, time) {
    if (shown.get(skeleton) !== animation) skeleton.setToSetupPose();
    shown.set(skeleton, animation);
    animation.apply(skeleton, time, time, false, [], 1, core.MixBlend.setup, core.MixDirection.mixIn);
    skeleton.updateWorldTransform();
  },

  matrixOf: ({ a, b, c, d, worldX, worldY }) => ({ a, b, c, d, x: worldX, y: worldY }),
};
