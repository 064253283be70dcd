'use strict';
// Usage: node check.js JSB
// Holds js/jsb.d.ts to the bindings. It turns the declarations into an outline, which outline.js compares with what is
// really there, under jsb. The example's tests must also type-check.

const assert = require('node:assert/strict');
const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const Module = require('node:module');
const os = require('node:os');
const path = require('node:path');
const ts = require('typescript');

const fromRoot = (name) => path.resolve(__dirname, '../../../..', name);
const declarations = fromRoot('js/jsb.d.ts');
const examples = fs.readdirSync(fromRoot('examples/game-tests')).map((name) => fromRoot(`examples/game-tests/${name}`));

const program = ts.createProgram([declarations, ...examples], {
  ...{ lib: ['lib.es2022.d.ts'], types: [], target: ts.ScriptTarget.ES2022, skipDefaultLibCheck: true },
  ...{ checkJs: true, allowJs: true, noEmit: true, strict: true, noImplicitAny: false },
  moduleDetection: ts.ModuleDetectionKind.Force,
});
const checker = program.getTypeChecker();
const source = program.getSourceFile(declarations);

/** `null` stands for a type that says nothing of its members. */
function outlineOf(type) {
  if (type.flags & ts.TypeFlags.Any) return null;
  const present = checker.getNonNullableType(type);
  const isOptional = present !== type;
  if (!(present.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection))) {
    return { isOptional, kind: checker.typeToString(checker.getBaseTypeOfLiteralType(present)), value: present.value };
  }
  const [construct] = present.getConstructSignatures();
  const members = membersOf(present.getProperties());
  const isCallable = Boolean(construct) || present.getCallSignatures().length > 0;
  const instance = construct && outlineOf(construct.getReturnType());
  return { isOptional, kind: isCallable ? 'function' : 'object', members, instance };
}

function membersOf(symbols) {
  const members = symbols.filter(({ name }) => !['prototype', 'window', 'mock'].includes(name));
  return Object.fromEntries(members.map((symbol) => [symbol.name, outlineOf(checker.getTypeOfSymbol(symbol))]));
}

function typeInJest(name) {
  const namespace = checker.resolveName('jest', source, ts.SymbolFlags.Namespace, false);
  return checker.getDeclaredTypeOfSymbol(namespace.exports.get(name));
}

const problems = ts.getPreEmitDiagnostics(program);
assert.equal(ts.formatDiagnostics(problems, ts.createCompilerHost({})), '');

// Under jsb the libraries are among the embedded scripts.
const load = Module.prototype.require;
Module.prototype.require = function (name) {
  return load.call(this, name.startsWith('third-party/') ? path.join(process.argv[2], '../npm/scripts', name) : name);
};
const builtInMatchers = ['value', 'content', 'throw', 'mock', 'screen', 'locator', 'snapshot'].flatMap((kind) =>
  Object.keys(require(fromRoot(`js/test/expect/${kind}-matchers.js`))),
);
const declaredMatchers = typeInJest('Matchers').getProperties();
assert.deepEqual(declaredMatchers.map(({ name }) => name).sort(), builtInMatchers.sort());

const globals = checker
  .getSymbolsInScope(source, ts.SymbolFlags.Value)
  .filter((symbol) => symbol.valueDeclaration?.getSourceFile() === source);
const outline = { globals: membersOf(globals), mock: outlineOf(typeInJest('Mock')) };

const game = fs.mkdtempSync(path.join(os.tmpdir(), 'jsb-types-'));
fs.writeFileSync(path.join(game, 'outline.json'), JSON.stringify(outline));
const command = ['test', path.join(__dirname, 'outline.js'), '--game', game];
process.exitCode = spawnSync(process.argv[2], command, { stdio: 'inherit' }).status ?? 1;
fs.rmSync(game, { recursive: true });
