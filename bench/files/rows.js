'use strict';
// Each call of jsb.fileUtils, beside Node doing the same work. Both programs load this file, and each runs its side.
//
// A row is {method, work, peer, ours, theirs}. The two functions take the call's number within its batch, and must give
// equal results. A row may have `prepare(count)`, which is not timed; `count`, the size of a batch; `outcome(result)`,
// which gives what to compare in the result's place; and `isAsync`.

const isOurs = typeof jsb === 'object';
const load = isOurs ? requireModule : require;
const [fs, path, zlib] = isOurs ? [] : ['node:fs', 'node:path', 'node:zlib'].map((name) => require(name));
const files = isOurs ? jsb.fileUtils : undefined;
const { numbered, sizesAt } = load('./contents.js');

/** The two forms of a call. `then` carries on with a result in either. */
const SYNC = {
  suffix: '',
  name: (call) => `\`${call}Sync\``,
  io: fs && Object.fromEntries(Object.keys(fs.promises).map((name) => [name, fs[`${name}Sync`]])),
  then: (value, next) => next(value),
};
const ASYNC = {
  suffix: 'Async',
  isAsync: true,
  name: (call) => `\`promises.${call}\``,
  io: fs?.promises,
  then: (promise, next) => promise.then(next),
};

/** `ours` is given the method, so that one line serves its plain form and its asynchronous one. */
function rowOf(form, name, work, peer, ours, theirs, more) {
  const method = name + form.suffix;
  return { method, work, peer, isAsync: form.isAsync, ours: ours(files?.[method].bind(files)), theirs, ...more };
}

/** Node has no reader of archives. There it reads a gzip file, so that it too inflates and checks a CRC. */
function readerFor(job, form) {
  const { io, then, name } = form;
  if (job.place !== 'apk') return [name('readFile'), io?.readFile];
  const inflate = (bytes, encoding) => (encoding ? zlib.gunzipSync(bytes).toString() : zlib.gunzipSync(bytes));
  return [
    `${name('readFile')}, \`gunzipSync\``,
    (file, encoding) => then(io.readFile(`${file}.gz`), (bytes) => inflate(bytes, encoding)),
  ];
}

/** How each side names a file of the package. */
const namesIn = (job, name) => [job.place === 'disk' ? `${job.folder}/${name}` : name, `${job.folder}/${name}`];

function finding(job, form) {
  const { io, then, name } = form;
  const stat = form.isAsync
    ? (file) => io.stat(file).catch(() => {})
    : (file) => io.stat(file, { throwIfNoEntry: false });
  const row = (method, work, file, answer) => {
    const [ours, theirs] = namesIn(job, file);
    return rowOf(
      form,
      method,
      work,
      name('stat'),
      (call) => () => call(ours),
      () => then(stat(theirs), answer),
    );
  };
  const isFile = (found) => Boolean(found?.isFile());
  return [
    row('isFileExist', '', 'small/text.json', isFile),
    row('isFileExist', 'missing', 'large/tree/none.png', isFile),
    row('isDirectoryExist', '', 'small/tree', (found) => found.isDirectory()),
    row('getFileSize', '', 'small/text.json', (found) => found.size),
  ];
}

function listing(job, form, { label, count }) {
  const { io, then, name } = form;
  const [ours, theirs] = namesIn(job, `${label}/tree/`);
  const list = (folder) =>
    then(io.readdir(folder, { withFileTypes: true }), (entries) =>
      entries.map((entry) => folder + entry.name + (entry.isDirectory() ? '/' : '')),
    );
  const walk = (folder) =>
    then(list(folder), (found) => {
      const below = found.filter((each) => each.endsWith('/')).map(walk);
      return then(form.isAsync ? Promise.all(below) : below, (lists) => found.concat(...lists));
    });
  const intoArray = (call) => () => {
    const found = [];
    call(ours, found);
    return found;
  };
  const plainly = (call) => () => call(ours);
  const outcome = (found) =>
    found
      .filter((each) => !each.endsWith('./'))
      .map((each) => each.split('/tree/')[1])
      .sort();
  const work = `${count} names`;
  return [
    rowOf(form, 'listFiles', work, name('readdir'), plainly, () => list(theirs), { outcome }),
    rowOf(form, 'listFilesRecursively', work, name('readdir'), form.isAsync ? plainly : intoArray, () => walk(theirs), {
      outcome,
    }),
  ];
}

function reading(job, form, { label, size, count }, plist) {
  const [peer, read] = readerFor(job, form);
  const row = (method, file, encoding, [decoder, decode] = [], more = {}) => {
    const [ours, theirs] = namesIn(job, `${label}/${file}`);
    const work = file.endsWith('.plist') ? `${count} members` : size;
    const readTheirs = decode ? () => form.then(read(theirs, encoding), decode) : () => read(theirs, encoding);
    const named = method.startsWith('read') ? { ...form, suffix: '' } : form;
    return rowOf(
      named,
      method,
      work,
      decoder ? `${peer}, \`${decoder}\`` : peer,
      (call) => () => call(ours),
      readTheirs,
      more,
    );
  };
  const asPlist = ['plist.parse', (text) => plist.parse(text)];
  const asAliases = ['plist.parse', (text) => new Map(Object.entries(plist.parse(text).filenames))];
  const aliasIn = (table) =>
    isOurs ? files.fullPathFromRelativeFile('alias00001.png', '') : table.get('alias00001.png');
  return [
    row('getStringFromFile', 'text.json', 'utf8'),
    row('getStringFromFile', 'chinese.json', 'utf8', [], { work: `${size} with Chinese` }),
    row('getDataFromFile', 'text.json'),
    row('getValueMapFromFile', 'map.plist', 'utf8', asPlist),
    row('getValueVectorFromFile', 'vector.plist', 'utf8', asPlist),
    ...(form.isAsync
      ? [
          row('readTextFile', 'text.json', 'utf8'),
          row('readDataFile', 'text.json'),
          row('readJsonFile', 'text.json', 'utf8', ['JSON.parse', JSON.parse]),
        ]
      : [
          row('createDictionaryWithContentsOfFile', 'map.plist', 'utf8', asPlist),
          row('loadFilenameLookup', 'aliases.plist', 'utf8', asAliases, { outcome: aliasIn }),
        ]),
  ];
}

function resolving(job) {
  const [name, file] = namesIn(job, 'small/text.json');
  const [lost, lostFile] = namesIn(job, 'large/tree/none.png');
  const outcome = (found) => found.endsWith('small/text.json');
  // A name must match in letter case on any file system, which only the listings of its folders can show.
  const findAfresh = () =>
    fs.readdirSync(job.folder).includes('small') && fs.readdirSync(path.dirname(file)).includes('text.json') && file;
  const readLost = () => {
    try {
      return fs.readFileSync(lostFile, 'utf8');
    } catch {
      return '';
    }
  };
  const purging = (purge) => () => (purge(), files.fullPathForFilename(name));
  return [
    rowOf(
      SYNC,
      'fullPathForFilename',
      '',
      '`require.resolve`',
      (call) => () => call(name),
      () => require.resolve(file),
      { outcome },
    ),
    rowOf(SYNC, 'purgeCachedEntries', 'and a lookup', '`readdirSync` of each folder', purging, findAfresh, { outcome }),
    rowOf(SYNC, 'getStringFromFile', 'missing', '`readFileSync`', (call) => () => call(lost), readLost),
  ];
}

/** A kept install's file is replaced in one step and flushed, so there Node does that too. */
function writerFor(job, form) {
  if (job.place !== 'kept') return [form.name('writeFile'), form.io?.writeFile];
  const write = (file, content) => {
    const opened = fs.openSync(`${file}.tmp`, 'w');
    fs.writeFileSync(opened, content);
    fs.fdatasyncSync(opened);
    fs.closeSync(opened);
    fs.renameSync(`${file}.tmp`, file);
  };
  const writeAsync = async (file, content) => {
    const opened = await fs.promises.open(`${file}.tmp`, 'w');
    await opened.writeFile(content);
    await opened.datasync();
    await opened.close();
    await fs.promises.rename(`${file}.tmp`, file);
  };
  return [`${form.name('writeFile')}, flushed and renamed`, form.isAsync ? writeAsync : write];
}

/** For `prepare`: leaves the working folder with these empty files and folders alone. */
function layOut(folder, names) {
  if (isOurs) {
    if (files.isDirectoryExist(folder)) files.removeDirectory(folder);
    for (const name of ['', ...names]) {
      if (/(^|\/)$/.test(name)) files.createDirectory(folder + name);
      else files.writeStringToFile('', folder + name);
    }
  } else {
    fs.rmSync(folder, { recursive: true, force: true });
    for (const name of ['', ...names]) {
      if (/(^|\/)$/.test(name)) fs.mkdirSync(folder + name);
      else fs.writeFileSync(folder + name, '');
    }
  }
}

const succeeded = (result) => result !== false;

function writing(job, form, { label, size, count, text, chinese, map, vector }, plist) {
  const [peer, write] = writerFor(job, form);
  const folder = `${job.writable}work/`;
  const batch = label === 'large' ? 1 : job.place === 'kept' ? 4 : 20;
  const row = (method, work, content, encode, isNew = true) => {
    const prepare = () => layOut(folder, isNew ? [] : ['0']);
    const fileOf = (i) => folder + (isNew ? i : 0);
    const theirs = (i) => write(fileOf(i), encode ? encode(content) : content);
    const more = { prepare, count: batch, outcome: succeeded };
    return rowOf(
      form,
      method,
      work,
      encode ? `\`plist.build\`, ${peer}` : peer,
      (call) => (i) => call(content, fileOf(i)),
      theirs,
      more,
    );
  };
  const build = (value) => plist.build(value);
  const bytes = new Uint8Array(text.length).fill(7);
  return [
    row('writeStringToFile', `${size}, a new file`, text),
    row('writeStringToFile', `${size}, over the last`, text, undefined, false),
    row('writeStringToFile', `${size} with Chinese, a new file`, chinese),
    row('writeDataToFile', `${size}, a new file`, bytes),
    row('writeValueMapToFile', `${count} members`, map, build),
    row('writeValueVectorToFile', `${count} members`, vector, build),
    ...(form.isAsync ? [] : [row('writeToFile', `${count} members`, map, build)]),
  ];
}

function changing(job, form, sizes) {
  const { io, name } = form;
  const folder = `${job.writable}work/`;
  const row = (method, work, peer, namesOf, ours, theirs, count = 20) => {
    const prepare = () => layOut(folder, numbered(count, (_, n) => namesOf(n)).flat());
    return rowOf(form, method, work, name(peer), ours, theirs, { prepare, count, outcome: succeeded });
  };
  const atNumber = (call) => (i) => call(folder + i);
  const oneFile = (n) => [`${n}`];
  const deep = { recursive: true };
  const rename = (i) => io.rename(folder + i, `${folder}${i}b`);
  return [
    row(
      'createDirectory',
      '',
      'mkdir',
      () => [],
      atNumber,
      (i) => io.mkdir(folder + i, deep),
    ),
    row(
      'createDirectory',
      'there already',
      'mkdir',
      (n) => [`${n}/`],
      atNumber,
      (i) => io.mkdir(folder + i, deep),
    ),
    row('removeFile', '', 'unlink', oneFile, atNumber, (i) => io.unlink(folder + i)),
    row('renameFile', '', 'rename', oneFile, (call) => (i) => call(folder + i, `${folder}${i}b`), rename),
    row('renameFile', 'within a folder', 'rename', oneFile, (call) => (i) => call(folder, `${i}`, `${i}b`), rename),
    ...sizes.map(({ names }) => {
      const tree = (n) => [`${n}/`, ...names.map((each) => `${n}/${each}`)];
      return row('removeDirectory', `${names.length} files`, 'rm', tree, atNumber, (i) => io.rm(folder + i, deep), 1);
    }),
  ];
}

/** Node has no such settings. Its nearest are those in the environment, such as NODE_PATH, which its C++ side holds too. */
function setting(sizes, scale) {
  const row = (...parts) => rowOf(SYNC, ...parts);
  const pair = (setter, getter, work, value, [write, read], otherGetters = []) => {
    const theirs = () => void (process.env.SETTING = write(value));
    const as = Array.isArray(value) ? ', as JSON' : '';
    const prepare = isOurs ? () => files[setter](value) : theirs;
    return [
      row(setter, work, `Setting \`process.env\`${as}`, (call) => () => call(value), theirs),
      ...[getter, ...otherGetters].map((method) =>
        row(
          method,
          work,
          `Reading \`process.env\`${as}`,
          (call) => () => call(),
          () => read(process.env.SETTING),
          { prepare },
        ),
      ),
    ];
  };
  const asText = [(text) => text, (text) => text];
  const asList = [(list) => JSON.stringify(list.map((folder) => folder && path.normalize(folder))), JSON.parse];
  const adding = (method, count) => {
    const list = [];
    const theirs = (i) => void list.unshift(path.join('/res', `pack${i}/`));
    const prepare = () => (list.length = 0);
    return row(method, `${count} times`, '`path.join`, `unshift`', (call) => (i) => call(`pack${i}`, true), theirs, {
      count,
      prepare,
    });
  };
  return [
    ...pair('setWritablePath', 'getWritablePath', '', '/data/user/0/org.example.game/files/', asText),
    ...pair('setDefaultResourceRootPath', 'getDefaultResourceRootPath', '', '@assets/resources/', asText),
    ...pair('setPopupNotify', 'isPopupNotify', '', false, [String, (text) => text === 'true']),
    ...sizes.flatMap(({ count }) => {
      const folders = numbered(count - 1, (name) => `@assets/pack${name}/`);
      const work = `${count} folders`;
      return [
        ...pair('setSearchPaths', 'getSearchPaths', work, [...folders, '@assets/'], asList, ['getOriginalSearchPaths']),
        ...pair(
          'setSearchResolutionsOrder',
          'getSearchResolutionsOrder',
          work,
          [...numbered(count - 1, (name) => `hd${name}/`), ''],
          asList,
        ),
      ];
    }),
    ...['addSearchPath', 'addSearchResolutionsOrder'].flatMap((method) => [
      adding(method, 20),
      adding(method, 8000 * scale),
    ]),
  ];
}

/** These are so short that each has a call site of its own, and a path that changes. */
function onText(job, sizes, plist) {
  const paths = numbered(4, (name) => `/data/files/res/ui/${name}.png`).map((each) => JSON.parse(`"${each}"`));
  const untidy = paths.map((each) => each.replace('/ui/', '/hd/.././ui/'));
  const row = (method, peer, ours, theirs, work = '') => ({ method, work, peer: `\`${peer}\``, ours, theirs });
  return [
    row(
      'isAbsolutePath',
      'path.isAbsolute',
      (i) => files.isAbsolutePath(paths[i & 3]),
      (i) => path.isAbsolute(paths[i & 3]),
    ),
    row(
      'getFileDir',
      'path.dirname',
      (i) => files.getFileDir(paths[i & 3]),
      (i) => path.dirname(paths[i & 3]),
    ),
    row(
      'getFileExtension',
      'path.extname',
      (i) => files.getFileExtension(paths[i & 3]),
      (i) => path.extname(paths[i & 3]),
    ),
    row(
      'getSuitableFOpen',
      'path.toNamespacedPath',
      (i) => files.getSuitableFOpen(paths[i & 3]),
      (i) => path.toNamespacedPath(paths[i & 3]),
    ),
    row(
      'normalizePath',
      'path.normalize',
      (i) => files.normalizePath(untidy[i & 3]),
      (i) => path.normalize(untidy[i & 3]),
    ),
    row(
      'fullPathFromRelativeFile',
      'path.join',
      (i) => files.fullPathFromRelativeFile('a.png', paths[i & 3]),
      (i) => path.join(path.dirname(paths[i & 3]), 'a.png'),
    ),
    ...sizes.map(({ label, count }) => {
      const file = `${job.folder}/${label}/map.plist`;
      const text = isOurs ? files.getStringFromFile(file) : fs.readFileSync(file, 'utf8');
      return row(
        'getValueMapFromData',
        'plist.parse',
        () => files.getValueMapFromData(text, text.length),
        () => plist.parse(text),
        `${count} members`,
      );
    }),
  ];
}

/** The rows of `job.place`. Only Node's side has `plist`, the package of that name. */
module.exports = function listRows(job, plist) {
  const sizes = sizesAt(job.scale);
  const inBothForms = (make) => [SYNC, ASYNC].flatMap(make);
  const atBothSizes = (make) => inBothForms((form) => sizes.flatMap((size) => make(job, form, size, plist)));
  if (job.place === 'memory') return [...onText(job, sizes, plist), ...setting(sizes, job.scale)];
  if (job.place === 'kept') return atBothSizes(writing);
  if (job.place === 'temporary') return [...inBothForms((form) => changing(job, form, sizes)), ...atBothSizes(writing)];
  return [
    ...inBothForms((form) => finding(job, form)),
    ...resolving(job),
    ...atBothSizes(listing),
    ...atBothSizes(reading),
  ];
};
