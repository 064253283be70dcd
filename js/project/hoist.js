'use strict';
// Makes each `jest.mock` run first in its block, and before the imports, as Jest does. The call becomes a function,
// which JavaScript itself hoists.

const walk = require('third-party/acorn-walk.js');

const HOISTED = ['mock', 'unmock'];

/** The ways in which a module spells `jest`. @type {(program: any, code: string) => string[]} */
function spellingsOfJest({ body }, code) {
  // One that was required is not there yet at the top.
  const isRequired = body.some((/** @type {any} */ { declarations = [] }) =>
    declarations.some((/** @type {any} */ { id }) => /\bjest\b/.test(code.slice(id.start, id.end))),
  );
  const imported = body
    .filter((/** @type {any} */ { source }) => source?.value === '@jest/globals')
    .flatMap((/** @type {any} */ { specifiers = [] }) => specifiers)
    .flatMap((/** @type {any} */ { imported, local }) =>
      imported ? (imported.name === 'jest' ? local.name : []) : `${local.name}.jest`,
    );
  return isRequired ? imported : ['jest', ...imported];
}

/** Whether a value can be made at any time. @type {(node: any) => boolean} */
function isConstant(node) {
  if (node?.type === 'Property') return !node.computed && isConstant(node.value);
  if (node?.type === 'UnaryExpression') return isConstant(node.argument);
  return node?.type === 'Literal' || Boolean((node?.elements ?? node?.properties)?.every(isConstant));
}

/**
 * A factory may use the module's constants, so those go first too.
 * @type {(program: any, mocks: any[], edits: import('./edits.js')) => string}
 */
function hoistConstants({ body }, mocks, edits) {
  const used = new Set();
  for (const mock of mocks) walk.full(mock, ({ name }) => used.add(name));
  /** @param {any} declarator */
  const isWanted = ({ id, init }) => id.name && used.has(id.name) && isConstant(init);
  return body
    .filter((/** @type {any} */ { kind, declarations }) => kind === 'const' && declarations.every(isWanted))
    .map((/** @type {any} */ { start, end }) => {
      edits.blank(start, end);
      return edits.code.slice(start, end).replaceAll('\n', ' ');
    })
    .join('');
}

/** @type {(program: any, edits: import('./edits.js')) => string} The code that must run before the imports. */
module.exports = function hoistMocks(program, edits) {
  const { code } = edits;
  const spellings = spellingsOfJest(program, code);
  /** Calls may be chained. @type {(node: any) => boolean} */
  const isMockCall = ({ type, callee }) =>
    type === 'CallExpression' &&
    HOISTED.includes(callee.property?.name) &&
    (spellings.includes(code.slice(callee.object.start, callee.object.end)) || isMockCall(callee.object));
  /** @type {(block: any) => any[]} */
  const mocksIn = ({ body }) =>
    body.filter((/** @type {any} */ { expression }) => expression && isMockCall(expression));
  /** @type {(mocks: any[]) => void} */
  const wrap = (mocks) =>
    mocks.forEach(({ start, end }) => {
      edits.insert(start, `function $mock${start}() {`);
      edits.insert(end, '}');
    });
  /** @type {(mocks: any[]) => string} */
  const callsOf = (mocks) => mocks.map(({ start }) => `$mock${start}();`).join('');

  walk.full(program, (block) => {
    const mocks = block.type === 'BlockStatement' ? mocksIn(block) : [];
    if (mocks.length === 0) return;
    const first = block.body.find((/** @type {any} */ { directive }) => !directive);
    edits.insert(first.start, callsOf(mocks));
    wrap(mocks);
  });
  const mocks = mocksIn(program);
  wrap(mocks);
  return hoistConstants(program, mocks, edits) + callsOf(mocks);
};
