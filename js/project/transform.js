'use strict';
// Turns TypeScript or an ES module into the body of a CommonJS module, with a source map.
//
// esbuild first gives plain JavaScript, which is then changed by its syntax tree. A module's code runs as a generator,
// which yields each import to js/test/modules/link.js.

const host = require('native:project');
const Edits = require('./edits.js');

/**
 * @typedef {'script' | 'js' | 'jsx' | 'ts' | 'tsx'} Kind Only a script may be sloppy.
 * @typedef {{path: string, name: string, kind: Kind, isUtf8: boolean, compilerOptions: string}} File
 * @typedef {{sources: string[], mappings: string}} SourceMap
 */

const SOURCE_NAME = 'jsb-source';
const FLAGS = [
  `--sourcefile=${SOURCE_NAME}`,
  '--sourcemap=external',
  '--target=es2022',
  '--charset=utf8',
  '--log-level=silent',
  '--keep-names',
  // V8's coverage leaves out the methods of a class with fields, until it has an instance.
  '--supported:class-field=false',
  // The first line is then ours to fill, and no line ends in a comment.
  '--banner=/**/',
  '--legal-comments=none',
  '--ignore-annotations',
];
const MAY_NEED_CHANGES = /\b(import|export|await|jest)\b/;

/** @type {(error: any, name: string) => string} */
function describeError({ text, location }, name) {
  if (!location) return `SyntaxError: ${text}\n\n    ${name}`;
  const { line, column, lineText } = location;
  const start = Math.max(0, column - 80);
  const caret = `${lineText.slice(start, column).replace(/\S/g, ' ')}^`;
  return `SyntaxError: ${text}\n\n    ${name}:${line}:${column + 1}\n    ${lineText.slice(start, start + 160)}\n    ${caret}`;
}

/** @type {(source: string, file: File) => {code: string, map: SourceMap}} */
function toPlainJavaScript(source, { path, name, kind, isUtf8, compilerOptions }) {
  const own = [`--loader=${kind === 'script' ? 'js' : kind}`, `--tsconfig-raw={"compilerOptions":${compilerOptions}}`];
  const compile = (/** @type {string[]} */ ...more) =>
    JSON.parse(host.esbuild(source.replace(/^#!/, '//'), [...FLAGS, ...own, ...more]));
  // A misread comment does no harm, but a check that a misread text is absent would always pass.
  if (!isUtf8 && !path.includes('/node_modules/') && compile('--minify-whitespace').code.includes('\ufffd'))
    throw new Error(`${name}: it has text that is not UTF-8; save it as UTF-8`);
  const { errors, code, map } = compile();
  const messages = errors.slice(0, 3).map((/** @type {unknown} */ error) => describeError(error, name));
  if (messages.length > 0) throw new Error(messages.join('\n\n'));
  /** @type {SourceMap} */
  const parsed = JSON.parse(map);
  return { code, map: { ...parsed, sources: parsed.sources.map((each) => (each === SOURCE_NAME ? path : each)) } };
}

/** Where esbuild's helpers end. They are the first lines, which have no source. @type {(code: string, map: SourceMap) => number} */
function endOfHelpers(code, { mappings }) {
  const lineCount = mappings.search(/[^;]/);
  return lineCount > 0 ? code.split('\n', lineCount).join('\n').length : code.length;
}

/** @type {(code: string, file: File, isModule: boolean) => string} */
function firstStatements(code, { kind, compilerOptions }, isModule) {
  let start = isModule || kind !== 'script' || /^"use strict";$/m.test(code) ? "'use strict';" : '';
  // V8 has no `using`, and esbuild's stand-in looks under these symbols.
  if (/Symbol\.(asyncD|d)ispose\b/.test(code))
    for (const name of ['dispose', 'asyncDispose']) start += `Symbol.${name} ??= Symbol.for('Symbol.${name}');`;
  if (compilerOptions.includes('emitDecoratorMetadata') && code.includes('__decorateClass'))
    start += 'console.warn(`${__filename}: jsb does not support emitDecoratorMetadata, so no types are recorded`);';
  return start;
}

/** @type {(code: string, map: SourceMap) => string} */
const withMap = (code, map) =>
  `${code}\n//# sourceMappingURL=data:application/json;base64,${host.base64(JSON.stringify(map))}`;

/** @type {(source: string, file: File) => string} */
module.exports = function transform(source, file) {
  const { code, map } = toPlainJavaScript(source, file);
  if (!MAY_NEED_CHANGES.test(code)) return withMap(firstStatements(code, file, false) + code, map);

  const edits = new Edits(code);
  const wrapper = require('./rewrite.js')(edits, endOfHelpers(code, map));
  const { code: body, mappings } = edits.apply(map.mappings);
  const start = `${firstStatements(code, file, wrapper !== '')}const { import: $load, meta: $importMeta } = require;`;
  return withMap(start + (wrapper ? `require.link(${wrapper} ($link) {${body}});` : body), { ...map, mappings });
};
