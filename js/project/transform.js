'use strict';
// Turns TypeScript or an ES module into the body of a CommonJS module, with a source map.
//
// esbuild first gives plain JavaScript, a statement on each line. All changes to that are made by its syntax tree, and
// move no code, so the source map still holds. A module's code then runs as a generator, which yields each import to
// js/test/modules/link.js.

const host = require('native:project');
const Edits = require('./edits.js');

/**
 * @typedef {'script' | 'js' | 'jsx' | 'ts' | 'tsx'} Kind Only a script may be sloppy.
 * @typedef {{path: string, name: string, kind: Kind, compilerOptions: string}} File
 * @typedef {{code: string, map: string}} Output
 */

const SOURCE_NAME = 'jsb-source';
/** The first line is ours to fill, and no line ends in a comment. */
const FLAGS = [
  '--banner=/**/',
  '--sourcemap=external',
  '--charset=utf8',
  '--legal-comments=none',
  '--ignore-annotations',
  '--log-level=silent',
];
const PROLOGUE_MARK = '$prologue;';
const STRICT = "'use strict';";
const NO_METADATA =
  'console.warn(`${__filename}: jsb does not support emitDecoratorMetadata, so no types are recorded`);';
const MAY_NEED_CHANGES = /\b(import|export|await|jest)\b/;

/** @type {(error: any, name: string) => string} */
function describeError({ text, location }, name) {
  if (!location) return `SyntaxError: ${text}\n\n    ${name}`;
  const { line, column, lineText } = location;
  const start = Math.max(0, column - 80);
  const caret = `${lineText.slice(start, column).replace(/\S/g, ' ')}^`;
  return `SyntaxError: ${text}\n\n    ${name}:${line}:${column + 1}\n    ${lineText.slice(start, start + 160)}\n    ${caret}`;
}

/** @type {(source: string, flags: string[], file: File) => Output} */
function esbuild(source, flags, { name }) {
  const { errors, ...output } = JSON.parse(host.esbuild(source, [...FLAGS, ...flags]));
  if (errors.length === 0) return output;
  const messages = errors.slice(0, 3).map((/** @type {unknown} */ error) => describeError(error, name));
  throw new Error(messages.join('\n\n'));
}

/** @type {(output: Output) => string} */
const withMap = ({ code, map }) => `${code}\n//# sourceMappingURL=data:application/json;base64,${host.base64(map)}`;

/** @type {(code: string, map: string, file: File) => string} */
function finished(code, map, { path }) {
  const parsed = JSON.parse(map);
  parsed.sources = parsed.sources.map((/** @type {string} */ name) => (name === SOURCE_NAME ? path : name));
  return withMap({ code, map: JSON.stringify(parsed) });
}

/** Where esbuild's helpers end. They are the first lines, which have no source. @param {Output} output */
function endOfHelpers({ code, map }) {
  const lineCount = JSON.parse(map).mappings.search(/[^;]/);
  return lineCount > 0 ? code.split('\n', lineCount).join('\n').length : code.length;
}

/** @type {(source: string, file: File) => string} */
module.exports = function transform(source, file) {
  const isStrict = file.kind !== 'script';
  const plain = esbuild(
    source.replace(/^#!/, '//'),
    [
      `--sourcefile=${SOURCE_NAME}`,
      `--loader=${isStrict ? file.kind : 'js'}`,
      `--tsconfig-raw={"compilerOptions":${file.compilerOptions}}`,
      '--target=es2022',
      '--keep-names',
      // V8's coverage leaves out the methods of a class with fields, until it has an instance.
      '--supported:class-field=false',
    ],
    file,
  );
  // V8 has no `using`, and esbuild's stand-in looks under these symbols.
  const symbols = /Symbol\.(asyncD|d)ispose\b/.test(plain.code)
    ? ['dispose', 'asyncDispose'].map((name) => `Symbol.${name} ??= Symbol.for('Symbol.${name}');`).join('')
    : '';
  const warning =
    file.compilerOptions.includes('emitDecoratorMetadata') && plain.code.includes('__decorateClass') ? NO_METADATA : '';
  const strictness = isStrict || /^"use strict";$/m.test(plain.code) ? STRICT : '';
  if (!MAY_NEED_CHANGES.test(plain.code)) return finished(strictness + symbols + warning + plain.code, plain.map, file);

  const edits = new Edits(plain.code);
  edits.insert(endOfHelpers(plain), PROLOGUE_MARK);
  const { prologue, renames, wrapper } = require('./rewrite.js')(edits);
  // esbuild knows which uses of a name mean the import, and carries the source map through.
  const defines = [...renames].map(([name, member]) => `--define:${name}=${member}`);
  const edited = { code: edits.apply(), map: plain.map };
  const output = defines.length > 0 ? esbuild(withMap(edited), defines, file) : edited;
  const start = `${wrapper ? STRICT : strictness}${symbols}${warning}const { import: $load$, meta: $importMeta } = require;`;
  const body = output.code.replace(PROLOGUE_MARK, () => prologue);
  return finished(start + (wrapper ? `require.link(${wrapper} ($link) {${body}});` : body), output.map, file);
};
