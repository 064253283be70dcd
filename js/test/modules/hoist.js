'use strict';
// Makes a file's `jest.mock` calls run before its imports, as Jest does. Each becomes a function, which JavaScript
// itself hoists, so no line moves.

const MOCK_CALL = /^(\w+\.)?jest\s*\.(un)?mock\(/;

/** @param {string} code */
module.exports = function hoistMocks(code) {
  /** @type {{start: number, end: number, directive?: string}[]} */
  let statements;
  try {
    statements = require('third-party/acorn.js').parse(code, {
      ecmaVersion: 'latest',
      allowReturnOutsideFunction: true,
    }).body;
  } catch {
    return code; // V8 will say what is wrong with it.
  }
  const calls = statements.filter(({ start, end }) => MOCK_CALL.test(code.slice(start, end)));
  let done = statements.find(({ directive }) => !directive)?.start ?? 0;
  let result = code.slice(0, done) + calls.map((_, index) => `$mock${index}();`).join('');
  for (const [index, { start, end }] of calls.entries()) {
    // `jest` may have been imported, and the import has not run yet.
    const call = code.slice(start, end).replace(/\bimport_globals\.jest\b/g, 'jest');
    result += `${code.slice(done, start)}function $mock${index}() {${call}}`;
    done = end;
  }
  return result + code.slice(done);
};
