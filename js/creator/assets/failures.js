'use strict';
// Keeps an asset's bad file from the engine, so that the check can tell of it once. An engine that heard of it would log
// it again for each asset that needs the file, and before 2.4 would leave other loads hanging.

const intercept = require('./intercept.js');

const window = /** @type {any} */ (globalThis);

const ONE_PIXEL =
  'data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNgAAAAAgABSK+kcQAAAABJRU5ErkJggg==';
/** The engine complains of a sprite frame that reaches beyond its texture. */
const STAND_IN_SIZE = { width: 16384, height: 16384 };

/** Each has its file, or else the UUID of the asset that its file describes. @type {import('./catalog').Failure[]} */
const failures = [];
/** The classes that the engine did not find, by the UUID of the asset that uses them. @type {Map<string, Set<string>>} */
const missingClasses = new Map();
/** @type {((id: string) => void) | undefined} */
let logMissingClass;
/** The UUID of the asset that the engine is reading. @type {string | undefined} */
let assetBeingRead;

/** An image that does not load gets a blank one, so that the scenes that show it are checked too. */
function standInForImages() {
  intercept(window.jsb, 'loadImage', (load, source, done) =>
    load(source, (/** @type {any} */ image) => {
      if (!source || (image && !image.errorMsg) || /^(https?|data):/i.test(source)) done(image);
      else load(ONE_PIXEL, (/** @type {object} */ blank) => done({ ...blank, ...STAND_IN_SIZE }));
    }),
  );
}

/**
 * An asset's file has an id of its UUID and its role, and a pack has its name. What a script loads has its URL there.
 * @type {(id: string, type: string) => string | undefined}
 */
const uuidIn = (id, type) => (type === 'bundle' ? undefined : /^([\w@-]+?)(@import|@native)?$/.exec(id)?.[1]);

/**
 * The XML parser logs what is wrong with a file before it fails. The result ends the reading, and lets through what was
 * logged meanwhile, unless the file's failure will say it.
 * @param {string} [uuid]
 */
function beginReading(uuid) {
  const { console } = window;
  const log = console.error;
  /** @type {unknown[][] | undefined} */
  let held = [];
  console.error = (/** @type {unknown[]} */ ...parts) => held?.push(parts);
  assetBeingRead = uuid;
  return (hasFailed = false) => {
    if (!held) return;
    console.error = log;
    if (!hasFailed) for (const parts of held) console.error(...parts);
    assetBeingRead = held = undefined;
  };
}

/** For Creator 2.4 and 3. */
function withholdFromManager(/** @type {any} */ { downloader, parser }) {
  /** Reading a scene spoils its data, and the first scene is read twice if the engine's own load is held up. */
  const readIds = new Set();

  intercept(downloader, 'download', (download, id, file, type, options, done) => {
    /** @type {(error: unknown, content: unknown) => unknown} */
    const withhold = (error, content) => (error ? failures.push({ error, file }) : done(error, content));
    download(id, file, type, options, uuidIn(id, type) ? withhold : done);
  });

  intercept(parser, 'parse', (parse, id, content, type, options, done) => {
    const uuid = uuidIn(id, type);
    if (!uuid) return parse(id, content, type, options, done);
    const file = type !== 'import' && typeof content === 'string' ? content : undefined;
    const endReading = beginReading(uuid);
    let hasEnded = false;
    /** @type {(error: unknown, asset?: unknown) => void} */
    const withhold = (error, asset) => {
      hasEnded = true;
      endReading(Boolean(error));
      if (error) return void (readIds.has(id) || failures.push({ error, file, uuid }));
      readIds.add(id);
      done(error, asset);
    };
    try {
      parse(id, content, type, options, withhold);
    } catch (error) {
      if (hasEnded) throw error;
      withhold(error);
    }
    endReading();
  });

  // The engine looks for a pack's classes as it unpacks it, and again for each asset that uses one.
  intercept(window.cc.deserialize, 'reportMissingClass', (log, id) => {
    logMissingClass = log;
    if (assetBeingRead) missingClasses.set(assetBeingRead, (missingClasses.get(assetBeingRead) ?? new Set()).add(id));
  });
}

/** For Creator 2.0 to 2.3. @param {any} loader */
function withholdFromLoader(loader) {
  /** @param {string} url */
  const isOfBuild = (url) => /^(res|subpackages)\//.test(url);

  intercept(loader.loader, 'handle', (parse, item, done) => {
    if (item.uuid || !isOfBuild(item.url)) return parse(item, done);
    const endReading = beginReading();
    let result;
    try {
      result = parse(item, done);
    } catch (error) {
      result = new Error(String(error));
    }
    endReading(result instanceof Error);
    return result;
  });

  intercept(loader, 'flowOut', (flowOut, item) => {
    const { error, url: file, uuid } = item;
    if (error && (uuid || isOfBuild(file))) failures.push({ error, file, uuid });
    else flowOut(item);
  });
}

module.exports = {
  failures,
  missingClasses,
  standInForImages,

  /** As the engine would have. @param {string} id */
  logMissingClass: (id) => logMissingClass?.(id),

  /** Call it once the engine has a loader. The loads that need a bad file then never end. */
  withholdFailures() {
    if (window.cc.assetManager) withholdFromManager(window.cc.assetManager);
    else withholdFromLoader(window.cc.loader);
  },
};
