'use strict';
// Takes the syntax of modules out of esbuild's plain JavaScript, and puts code that runs in its place.

const acorn = require('third-party/acorn.js');
const walk = require('third-party/acorn-walk.js');
const hoistMocks = require('./hoist.js');

/** @typedef {import('./edits.js')} Edits */

const SYNTAX = {
  ecmaVersion: 'latest',
  allowImportExportEverywhere: true,
  allowAwaitOutsideFunction: true,
  allowReturnOutsideFunction: true,
};
const quoted = JSON.stringify;

/** Of an identifier, or of a string that stands for one. @param {any} node */
const nameOf = (node) => node.name ?? node.value;

/** The names that a declaration or a pattern declares. @type {(node: any) => string[]} */
function namesIn(node) {
  if (!node || node.type === 'Identifier') return node ? [node.name] : [];
  const parts = node.declarations ?? node.elements ?? node.properties;
  return parts ? parts.flatMap(namesIn) : namesIn(node.id ?? node.left ?? node.argument ?? node.value);
}

/** What a module imports and exports. */
class Linkage {
  /** The code that loads each import. @type {{source: string, code: string}[]} */
  imports = [];
  /** What each imported name stands for. @type {Map<string, string>} */
  renames = new Map();
  /** The expression of each exported name. @type {Map<string, string> | undefined} */
  exported;

  /** @param {Edits} edits */
  constructor(edits) {
    this.edits = edits;
  }

  /** @param {any} statement */
  take(statement) {
    const { type, declaration, specifiers = [], source, start, end } = statement;
    if (type.startsWith('Export')) this.exported ??= new Map();
    else if (type !== 'ImportDeclaration') return;
    if (type === 'ExportDefaultDeclaration') return this.takeDefault(statement);
    this.edits.blank(start, declaration ? declaration.start : end);
    if (source) return this.takeImport(statement);
    for (const name of namesIn(declaration)) this.exported?.set(name, name);
    for (const { local, exported } of specifiers) this.exported?.set(nameOf(exported), local.name);
  }

  /** @param {any} statement */
  takeDefault({ declaration, start, end }) {
    const name = declaration.type.endsWith('Declaration') ? declaration.id?.name : undefined;
    this.exported?.set('default', name ?? '$default');
    this.edits.replace(start, start + 'export default'.length, name ? '' : 'const $default =');
    this.edits.insert(end, ';');
  }

  /** @param {any} statement */
  takeImport({ type, specifiers = [], source, exported }) {
    const whole = `$import${this.imports.length}`;
    const isUsed = specifiers.length > 0 || type === 'ExportAllDeclaration';
    let code = `const ${whole} = yield [${quoted(source.value)}, ${isUsed}]`;
    /** @type {(name: string | undefined) => string} */
    const expressionOf = (name) => {
      if (name !== undefined && name !== 'default')
        return /^[a-z_$][\w$]*$/i.test(name) ? `${whole}.${name}` : `${whole}[${quoted(name)}]`;
      const view = name ? 'withDefault' : 'namespaceOf';
      if (!code.includes(`$link.${view}`)) code += `, ${whole}$${view} = $link.${view}(${whole})`;
      return `${whole}$${view}${name ? '.default' : ''}`;
    };
    for (const each of specifiers) {
      if (each.exported) this.exported?.set(nameOf(each.exported), expressionOf(nameOf(each.local)));
      else if (each.imported) this.renames.set(each.local.name, expressionOf(nameOf(each.imported)));
      else if (each.type === 'ImportDefaultSpecifier') this.renames.set(each.local.name, expressionOf('default'));
      else code += `, ${each.local.name} = $link.namespaceOf(${whole})`;
    }
    if (exported) this.exported?.set(nameOf(exported), expressionOf(undefined));
    else if (type === 'ExportAllDeclaration') code += `; $link.exportAll(${whole})`;
    this.imports.push({ source: source.value, code: `${code};` });
  }

  /**
   * Exports come first, so that a module in a circle finds them. Mocks may need `jest` itself.
   * @param {string} mocks
   */
  prologue(mocks) {
    const getters = [...(this.exported ?? [])].map(
      ([name, local]) => `[${quoted(name)}, () => ${this.renames.get(local) ?? local}]`,
    );
    /** @param {boolean} isOfJest */
    const imports = (isOfJest) =>
      this.imports.flatMap(({ source, code }) => ((source === '@jest/globals') === isOfJest ? code : [])).join('');
    return `${this.exported ? `$link.export([${getters}]);` : ''}${imports(true)}${mocks}${imports(false)}`;
  }
}

/**
 * esbuild gives inner variables other names than the imports, so each use of such a name means the import.
 * @type {(node: any, parent: any, member: string) => string}
 */
function spellImport(node, parent, member) {
  if (parent.shorthand) return `${node.name}: ${member}`;
  // A function gets no `this` from its module.
  return parent.tag === node || (parent.type === 'CallExpression' && parent.callee === node)
    ? `(0, ${member})`
    : member;
}

/**
 * @param {Edits} edits
 * @param {number} start Where the code may begin to run.
 * @returns {string} The kind of function that a module runs in, and '' for a script.
 */
module.exports = function rewrite(edits, start) {
  const program = acorn.parse(edits.code, SYNTAX);
  const linkage = new Linkage(edits);
  for (const statement of program.body) linkage.take(statement);

  let isModule = linkage.imports.length > 0 || Boolean(linkage.exported);
  let awaits = false;
  walk.fullAncestor(program, (node, _, ancestors) => {
    const parent = ancestors[ancestors.length - 2];
    const member = node.type === 'Identifier' && parent.exported !== node && linkage.renames.get(node.name);
    if (member) edits.replace(node.start, node.end, spellImport(node, parent, member));
    if (node.type === 'ImportExpression') edits.replace(node.start, node.start + 'import'.length, '$load');
    if (node.type === 'MetaProperty' && node.meta.name === 'import') {
      edits.replace(node.start, node.end, '$importMeta');
      isModule = true;
    }
    if (node.type === 'AwaitExpression' || node.await)
      awaits ||= !ancestors.some(({ type }) => type.includes('Function'));
  });

  edits.insertFirst(start, linkage.prologue(/\bjest\b/.test(edits.code) ? hoistMocks(program, edits) : ''));
  return awaits ? 'async function*' : isModule ? 'function*' : '';
};
