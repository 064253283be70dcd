'use strict';
// Names a build's assets as its project does, and says which textures they make, for the tables of sizes.

/** @typedef {import('./catalog').KnownAsset} KnownAsset */
/** @typedef {KnownAsset & {type: string}} TypedAsset */

const CUBE_FACES = 6;
/** Enough of a UUID to tell two assets of one name apart. */
const SHORT_ID_LENGTH = 8;

/** Creator 3 gives the parts of an image the image's UUID, and a suffix. @param {string} uuid */
const withoutSuffix = (uuid) => uuid.split('@')[0];

/** @type {<T>(items: Iterable<T>, keyOf: (item: T) => string | undefined) => Map<string, T[]>} */
function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (key) (groups.get(key) ?? groups.set(key, []).get(key)).push(item);
  }
  return groups;
}

/** @type {(items: TypedAsset[], type: string) => TypedAsset | undefined} */
function onlyOfType(items, type) {
  const found = items.filter((item) => item.type === type);
  return found.length === 1 ? found[0] : undefined;
}

/**
 * The image whose pixels a texture takes, and the levels that it has unless it makes more.
 * @type {(entry: TypedAsset) => {image: any, faces?: number, levels?: {width: number, height: number}[]}}
 */
function sourceOf({ asset, type }) {
  if (type === 'cc.ImageAsset') return { image: undefined };
  if (type !== 'cc.TextureCube') return { image: asset.mipmaps?.[0] ?? asset };
  const { atlas, layout } = asset.mipmapAtlas ?? {};
  return { image: (atlas ?? asset.mipmaps?.[0])?.front, faces: CUBE_FACES, levels: layout };
}

/**
 * `assets` has those that a user would count, and `owners` leads from the id in a file's name to one of them.
 * @param {import('../engine').Engine} engine
 * @param {KnownAsset[]} known A later entry adds to an earlier one of the same asset.
 * @param {(asset: any) => string} contentFileOf
 */
module.exports = function takeInventory(engine, known, contentFileOf) {
  /** @type {Map<string, TypedAsset>} */
  const byUuid = new Map();
  for (const entry of known)
    byUuid.set(entry.uuid, {
      ...byUuid.get(entry.uuid),
      ...entry,
      type: entry.asset ? engine.className(entry.asset) : '',
    });
  const uuids = new Map(known.map(({ asset, uuid }) => [asset, uuid]));

  /** @type {Record<string, string>} */
  const owners = {};
  for (const uuid of byUuid.keys()) owners[uuid] = byUuid.has(withoutSuffix(uuid)) ? withoutSuffix(uuid) : uuid;

  // An image has no name of its own outside a bundle's list, but its atlas or its only sprite frame has.
  /** @type {Map<string, TypedAsset>} */
  const namesakes = new Map();
  const usersByImage = groupBy(byUuid.values(), ({ asset, type }) => {
    const texture = /^cc\.Sprite(Frame|Atlas)$/.test(type) && (asset.getTexture?.() ?? asset.texture);
    return texture && owners[uuids.get(texture) ?? ''];
  });
  for (const [image, users] of usersByImage) {
    const atlas = onlyOfType(users, 'cc.SpriteAtlas');
    const frame = atlas ? undefined : onlyOfType(users, 'cc.SpriteFrame');
    if (frame) owners[frame.uuid] = image;
    if (atlas ?? frame) namesakes.set(image, /** @type {TypedAsset} */ (atlas ?? frame));
  }

  /** @param {string} uuid */
  function nameOf(uuid) {
    const [own, namesake] = [byUuid.get(uuid), namesakes.get(uuid)];
    const name = namesake?.asset.name || own?.asset?.name;
    const shortId = uuid.slice(0, SHORT_ID_LENGTH) + uuid.slice(withoutSuffix(uuid).length);
    return own?.path ?? (name && !name.startsWith(uuid) ? `${name} (${shortId})` : uuid);
  }

  // A pack's own id changes with what it holds, so it goes by its scene or its prefab.
  for (const [file, packed] of groupBy(byUuid.values(), ({ file }) => file)) {
    const main = onlyOfType(packed, 'cc.SceneAsset') ?? onlyOfType(packed, 'cc.Prefab');
    if (main) owners[String(file.split('/').pop()).split('.')[0]] ??= main.uuid;
  }

  const textures = [];
  for (const entry of byUuid.values()) {
    const { asset, uuid } = entry;
    const { image, faces = 1, levels } = asset ? sourceOf(entry) : { image: undefined };
    const file = image && contentFileOf(image);
    if (!file) continue;
    textures.push({
      name: nameOf(owners[uuid]),
      file,
      faces,
      side: levels?.[0].width ?? 0,
      levels: levels?.length ?? asset.mipmaps?.length ?? 1,
      // Creator 3 makes room for all levels in any format, and Creator 2 has the GPU make them.
      hasRoomForMipmaps: Boolean(asset.mipmaps && asset._mipFilter),
      makesMipmaps: Boolean(asset.genMipmaps ?? asset._hasMipmap),
    });
  }

  const assets = Array.from(byUuid.values())
    .filter(({ uuid }) => owners[uuid] === uuid)
    .map(({ uuid, type, file = '' }) => ({ uuid, name: nameOf(uuid), type, file }));
  return { assets, owners, textures };
};
