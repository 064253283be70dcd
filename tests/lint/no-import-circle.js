'use strict';
// An ESLint rule: no file may come back to itself by way of `require`. A call inside a function counts too, since it
// only hides the circle.

const fs = require('node:fs');
const path = require('node:path');

/** The calls of `require` that name a relative path, with the file that each leads to. */
function importsIn(tree, file, visitorKeys) {
  const imports = [];
  (function visit(node) {
    const name = node.callee?.name === 'require' && node.arguments[0]?.value;
    if (typeof name === 'string' && name.startsWith('.')) imports.push({ node, target: path.resolve(file, '..', name) });
    for (const child of visitorKeys[node.type].flatMap((key) => node[key])) if (child) visit(child);
  })(tree);
  return imports;
}

/** By file. An editor keeps ESLint running, so an entry holds only while its file is unchanged. */
const known = new Map();

function targetsOf(file, { languageOptions: { parser, ecmaVersion, sourceType }, sourceCode }) {
  try {
    const { mtimeMs } = fs.statSync(file);
    if (known.get(file)?.mtimeMs !== mtimeMs) {
      const tree = parser.parse(fs.readFileSync(file, 'utf8'), { ecmaVersion, sourceType });
      known.set(file, { mtimeMs, targets: importsIn(tree, file, sourceCode.visitorKeys).map(({ target }) => target) });
    }
    return known.get(file).targets;
  } catch {
    return []; // tsc reports a missing file, and ESLint one that does not parse.
  }
}

/** The shortest chain of imports from `start` to the file that is being linted, if there is one. */
function routeBack(start, context) {
  const routes = new Map([[start, [start]]]);
  for (const [file, route] of routes) {
    if (file === context.filename) return route;
    for (const target of targetsOf(file, context)) if (!routes.has(target)) routes.set(target, [...route, target]);
  }
}

module.exports = {
  meta: { type: 'problem', schema: [], messages: { circle: 'These files import each other in a circle: {{files}}.' } },
  create: (context) => ({
    Program(tree) {
      for (const { node, target } of importsIn(tree, context.filename, context.sourceCode.visitorKeys)) {
        const route = routeBack(target, context);
        if (!route) continue;
        const files = [context.filename, ...route].map((file) => path.relative(context.cwd, file)).join(' → ');
        context.report({ node, messageId: 'circle', data: { files } });
      }
    },
  }),
};
