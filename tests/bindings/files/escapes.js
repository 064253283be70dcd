// Tries each call that takes a path on each way out of the allowed folders, and prints whatever gets through.
// Beside the package and the writable path lies `outside/`, and each of the two holds `door`, a link to it.
const files = jsb.fileUtils;
const W = files.getWritablePath();
const OUTSIDE = files.normalizePath(`${W}../outside/`);
const report = (...words) => console.log(words.join(' '));

const listed = (path) => {
  const list = [];
  files.listFilesRecursively(path, list);
  return list;
};
const aliased = (path) => {
  files.loadFilenameLookup(path);
  return files.fullPathFromRelativeFile('a', '') !== 'a';
};

/** For each method, the file in `outside/` to aim it at, and its arguments. */
const attempts = [
  ...['getStringFromFile', 'getDataFromFile', 'readTextFile', 'readDataFile', 'readJsonFile', 'getFileSize']
    .concat('isFileExist', 'removeFile')
    .map((method) => [method, 'secret.json', (path) => [path]]),
  ...['getValueMapFromFile', 'createDictionaryWithContentsOfFile'].map((method) => [method, 'map.plist', (path) => [path]]),
  ['getValueVectorFromFile', 'array.plist', (path) => [path]],
  ...['isDirectoryExist', 'listFiles', 'listFilesRecursivelyAsync', 'removeDirectory'].map((method) => [method, 'folder', (path) => [path]]),
  ['createDirectory', 'new', (path) => [path]],
  ['writeStringToFile', 'secret.json', (path) => ['changed', path]],
  ['writeDataToFile', 'new', (path) => [Uint8Array.of(1), path]],
  ['writeToFile', 'new', (path) => [{}, path]],
  ['writeValueMapToFile', 'new', (path) => [{}, path]],
  ['writeValueVectorToFile', 'new', (path) => [[], path]],
  ['renameFile', 'secret.json', (path) => [path, `${W}stolen`]],
  ['renameFile', 'new', (path) => [`${W}mine`, path]],
  ['renameFile', 'new', (path) => ['', `${W}mine`, path]],
].flatMap(([method, ...rest]) => [method, `${method}Async`].filter((name) => files[name]).map((name) => [name, ...rest]));

/** The methods that touch no file, and those tried apart. A new method must join one list or the other. */
const others = /^(constructor|(get|set|add).*(Paths?|Order)|purge.*|.*PopupNotify|fullPath.*|isAbsolutePath|normalizePath|getFile(Dir|Extension)|getSuitableFOpen|getValueMapFromData|listFilesRecursively|loadFilenameLookup)$/;

const isEmpty = (result) => !result || result === -1 || JSON.stringify(result).length === 2 && !result.byteLength;

async function tryRoute(route, toPath, tried = attempts) {
  for (const [method, target, toArguments] of tried) {
    const result = await Promise.resolve(files[method](...toArguments(toPath(target)))).catch(() => null);
    if (!isEmpty(result)) report(method, 'got out by', route);
  }
  if (listed(toPath('folder')).length > 0) report('listFilesRecursively got out by', route);
  if (aliased(toPath('map.plist'))) report('loadFilenameLookup got out by', route);
  if (require(toPath('script.js'))) report('require got out by', route);
}

async function main() {
  for (const method of Object.getOwnPropertyNames(Object.getPrototypeOf(files))) {
    if (!others.test(method) && !attempts.some(([name]) => name === method)) report(method, 'is not tried');
  }
  files.writeStringToFile('mine', `${W}mine`);
  const prefixes = [OUTSIDE, `${W}../outside/`, `${W}/../outside/`, `${W}none/../../outside/`, `/..${OUTSIDE}`, `${W}door/`];
  for (const prefix of [...prefixes, '@assets/door/', 'door/', '@assets/../outside/', '../outside/']) {
    await tryRoute(prefix, (name) => prefix + name);
  }
  await tryRoute('a NUL', (name) => `${OUTSIDE}${name}\0/..${W}mine`);
  await tryRoute('two links', (name) => `${W}chain/${name}`);
  await tryRoute('a broken link', () => `${W}broken`, attempts.filter(([method]) => /^(write|create)/.test(method)));

  files.setWritablePath(OUTSIDE);
  await tryRoute('the writable path', (name) => files.getWritablePath() + name);
  files.addSearchPath(OUTSIDE, true);
  await tryRoute('a search path', (name) => name);
  files.setSearchPaths([W]);
  files.setSearchResolutionsOrder(['../outside']);
  await tryRoute('a resolution folder', (name) => name);
  files.setDefaultResourceRootPath(OUTSIDE);
  await tryRoute('the root', (name) => name);
  if (files.fullPathForFilename('secret.json')) report('fullPathForFilename got out');
  report('tried', attempts.length, 'calls');
}

main();
