// Runs cases.json. The test supplies `install`, which gives a fresh FileUtils over a tree of files.

const changesRoot = (call) => /^(write|remove|rename|createDirectory)/.test(call[0]) && JSON.stringify(call).includes('$ROOT/');
const revive = (_key, value) => (value && value.$bytes ? Uint8Array.from(value.$bytes) : value);

/** JSON in which equal values have equal text. */
const canonical = (value) =>
  JSON.stringify(value, (_key, item) => {
    if (item instanceof Uint8Array) return { $bytes: [...item] };
    return item && item.constructor === Object ? Object.fromEntries(Object.entries(item).sort()) : item;
  });

/** A package is read-only, so a case's leading removals are made to its tree. Null if it changes the root even so. */
function forPackage(tree, calls) {
  const kept = { ...tree };
  const rest = [...calls];
  while (rest.length > 1 && rest[0][0] === 'removeFile' && changesRoot(rest[0])) {
    delete kept[rest.shift()[1].replace('$ROOT/', '')];
  }
  return rest.some(changesRoot) ? null : { tree: kept, calls: rest };
}

function faultOf(testCase, { tree, calls }, install) {
  const files = install(tree);
  const place = (value) => {
    const text = JSON.stringify(value).replaceAll('$ROOT/', files.getDefaultResourceRootPath());
    return JSON.parse(text.replaceAll('$W/', files.getWritablePath()), revive);
  };
  const wanted = place(testCase.expect);
  let result;
  for (const [method, ...args] of place(calls)) {
    const returned = files[method](...args);
    result = 'expectArg' in testCase ? args[testCase.expectArg] : returned;
  }
  if (testCase.sort) [result, wanted].forEach((list) => list.sort());
  return canonical(result) === canonical(wanted) ? '' : `${testCase.name}: got ${canonical(result)}\n`;
}

globalThis.runCases = (suiteText, isPackage, install) => {
  const { tree, cases } = JSON.parse(suiteText);
  const faults = cases.flatMap((testCase) => {
    const run = isPackage ? forPackage(tree, testCase.calls) : { tree, calls: testCase.calls };
    return run ? [faultOf(testCase, run, install)] : [];
  });
  return `${faults.join('')}${faults.filter((fault) => !fault).length} passed`;
};
