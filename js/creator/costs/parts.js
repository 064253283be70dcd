'use strict';
// Says where a figure comes from.

const { ancestryOf } = require('../../player/nodes.js');

/**
 * @typedef {{name: string, amount: number}} Part
 * @typedef {Part & {nodes: Set<unknown>, branches: Map<string, Branch>}} Branch The nodes of one path, and all below them.
 */

/** @type {(parts: Part[]) => Part[]} */
const largestFirst = (parts) => parts.filter(({ amount }) => amount > 0).sort((a, b) => b.amount - a.amount);

/** @type {(name: string, count: number) => string} */
const counted = (name, count) => (count > 1 ? `${name} (${count} of them)` : name);

/** @param {import('../../draw/surface.js').Storage} storage */
const nameOfTexture = ({ width, height, file }) =>
  `${width}x${height} ${file?.replace(/^@assets\//, '') ?? 'made by the game, as for a label, an atlas or a camera'}`;

/** @type {(name: string) => Branch} */
const emptyBranch = (name) => ({ name, amount: 0, nodes: new Set(), branches: new Map() });

/** @type {(parent: Branch, name: string, member: unknown, amount: number) => Branch} */
function addTo({ name: path, branches }, name, member, amount) {
  const branch = branches.get(name) ?? emptyBranch(path ? `${path}/${name}` : name);
  branches.set(name, branch);
  branch.amount += amount;
  branch.nodes.add(member);
  return branch;
}

/** A branch is opened while it has over a third of the whole, unless that would only scatter it. @type {(branch: Branch, whole: number) => Part[]} */
function partsWithin({ branches }, whole) {
  return [...branches.values()].flatMap((branch) => {
    const { name, amount, nodes } = branch;
    const hasLargePart = [...branch.branches.values()].some((inner) => inner.amount * 10 > amount);
    if (amount * 3 > whole && nodes.size === 1 && hasLargePart) return partsWithin(branch, whole);
    return [{ name: counted(name, nodes.size), amount: Math.floor(amount) }];
  });
}

/** @type {(engine: import('../engine').Engine, amounts: [owner: any, amount: number][]) => Part[]} */
exports.branchesOf = function branchesOf(engine, amounts) {
  const root = emptyBranch('');
  for (const [owner, amount] of amounts) {
    root.amount += amount;
    if (!engine.isNode(owner)) {
      addTo(root, owner ? `the texture ${nameOfTexture(owner.storage)}` : 'masks and shapes', owner, amount);
    } else if (owner !== engine.scene()) {
      ancestryOf(engine, owner).reduceRight((branch, node) => addTo(branch, engine.name(node), node, amount), root);
    }
  }
  return largestFirst(partsWithin(root, root.amount));
};

/** @type {(storages: Iterable<import('../../draw/surface.js').Storage>) => Part[]} */
exports.texturesOf = function texturesOf(storages) {
  const root = emptyBranch('');
  for (const storage of storages) addTo(root, nameOfTexture(storage), storage, storage.bytes);
  return largestFirst(partsWithin(root, Infinity));
};
