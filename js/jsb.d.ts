// What scripts and tests see under jsb. Use it with `"lib": ["es2022"]` and `"types": []`: there is no DOM and no Node.
// A Creator build's own builtin adds to this, and replaces the timers.

// Scripts ------------------------------------------------------------------------------------------------------------

declare var window: typeof globalThis & Record<string, any>;
declare var scriptEngineType: 'V8';
declare var performance: {
  /** Virtual milliseconds since this boot. */
  now(): number;
};
declare var console: Record<'log' | 'debug' | 'info' | 'warn' | 'error', (...values: unknown[]) => void> & {
  assert(condition?: unknown, ...values: unknown[]): void;
  time(label?: string): void;
  timeEnd(label?: string): void;
};
declare function log(...values: unknown[]): void;

/** Runs a script from the search paths in global scope, and returns its completion value. Nothing is cached. */
declare function require(path: string): any;
/** Returns a module's exports. It tries the search paths, then `folder`, which is by default the caller's. */
declare function requireModule(path: string, folder?: string): any;
/** In a module or a test file. */
declare var module: { exports: any };
declare var exports: any;

/** Treats a value as an uncaught error, and carries on. */
declare function reportError(error: unknown): void;
/** Ends the run after this frame. */
declare function close(): void;
declare function forceGC(): void;
/** Boots the package again on the next frame. */
declare function __restartVM(): void;
declare function __isObjectValid(value: unknown): boolean;

declare function setTimeout<A extends unknown[]>(callback: (...args: A) => void, delayMs?: number, ...args: A): number;
declare function setTimeout(callback: (value: unknown) => void, delayMs?: number): number;
declare function setInterval<A extends unknown[]>(callback: (...args: A) => void, delayMs?: number, ...args: A): number;
declare function clearTimeout(id: number | undefined): void;
declare function clearInterval(id: number | undefined): void;
declare function requestAnimationFrame(callback: (timeMs: number) => void): number;
declare function cancelAnimationFrame(id: number): void;
/** The builtin defines it, and the host calls it once a frame. */
declare var gameTick: { (timeMs: number): void; nextDue?(): number | undefined };

declare var localStorage: {
  getItem(key: string): string | null;
  setItem(key: string, value: unknown): void;
  removeItem(key: string): void;
  clear(): void;
  key(index: number): string;
  readonly length: number;
};
declare var sys: { localStorage: typeof localStorage };

// Files --------------------------------------------------------------------------------------------------------------

declare namespace jsb {
  type PlistValue = string | number | boolean | Date | Uint8Array | PlistValue[] | ValueMap;
  type ValueMap = { [key: string]: any };
  type Bytes = ArrayBufferView | ArrayBuffer;
  type ReadCallback<T> = (error: string | null, value: T) => void;

  /** A call that fails gives `''`, `null`, `false`, -1 or an empty collection, and logs the reason. */
  class FileUtils {
    private constructor();
    static getInstance(): FileUtils;

    setSearchPaths(paths: string[]): void;
    addSearchPath(path: string, front?: boolean): void;
    getSearchPaths(): string[];
    getOriginalSearchPaths(): string[];
    setSearchResolutionsOrder(folders: string[]): void;
    addSearchResolutionsOrder(folder: string, front?: boolean): void;
    getSearchResolutionsOrder(): string[];
    setDefaultResourceRootPath(path: string): void;
    getDefaultResourceRootPath(): string;
    /** Reads aliases from a property list. */
    loadFilenameLookup(name: string): void;
    purgeCachedEntries(): void;
    setWritablePath(path: string): void;
    getWritablePath(): string;
    setPopupNotify(notify: boolean): void;
    isPopupNotify(): boolean;

    fullPathForFilename(name: string): string;
    fullPathFromRelativeFile(name: string, otherFile: string): string;
    isAbsolutePath(path: string): boolean;
    normalizePath(path: string): string;
    getFileDir(path: string): string;
    getFileExtension(path: string): string;
    getSuitableFOpen(path: string): string;

    isFileExist(name: string): boolean;
    isDirectoryExist(name: string): boolean;
    getFileSize(name: string): number;
    listFiles(folder: string): string[];
    /** Fills `paths`. */
    listFilesRecursively(folder: string, paths: string[]): void;
    getStringFromFile(name: string): string;
    /** In a Creator 3 build it gives an ArrayBuffer, as on a phone. */
    getDataFromFile(name: string): Uint8Array | null;
    getValueMapFromFile(name: string): ValueMap;
    createDictionaryWithContentsOfFile(name: string): ValueMap;
    getValueMapFromData(text: string, byteCount: number): ValueMap;
    getValueVectorFromFile(name: string): any[];

    writeStringToFile(text: string, path: string): boolean;
    writeDataToFile(data: Bytes, path: string): boolean;
    writeToFile(map: ValueMap, path: string): boolean;
    writeValueMapToFile(map: ValueMap, path: string): boolean;
    writeValueVectorToFile(vector: PlistValue[], path: string): boolean;
    createDirectory(path: string): boolean;
    removeDirectory(path: string): boolean;
    removeFile(path: string): boolean;
    renameFile(from: string, to: string): boolean;
    renameFile(folder: string, from: string, to: string): boolean;

    /** These three reject, or give the callback an error, if the file cannot be read. */
    readTextFile(name: string): Promise<string>;
    readTextFile(name: string, callback: ReadCallback<string>): void;
    readDataFile(name: string): Promise<ArrayBuffer>;
    readDataFile(name: string, callback: ReadCallback<ArrayBuffer>): void;
    readJsonFile(name: string): Promise<any>;
    readJsonFile(name: string, callback: ReadCallback<any>): void;

    /** Each of these resolves to what the plain call returns. */
    isFileExistAsync(name: string): Promise<boolean>;
    isDirectoryExistAsync(name: string): Promise<boolean>;
    getFileSizeAsync(name: string): Promise<number>;
    listFilesAsync(folder: string): Promise<string[]>;
    listFilesRecursivelyAsync(folder: string): Promise<string[]>;
    getStringFromFileAsync(name: string): Promise<string>;
    getDataFromFileAsync(name: string): Promise<Uint8Array | null>;
    getValueMapFromFileAsync(name: string): Promise<ValueMap>;
    getValueVectorFromFileAsync(name: string): Promise<any[]>;
    writeStringToFileAsync(text: string, path: string): Promise<boolean>;
    writeDataToFileAsync(data: Bytes, path: string): Promise<boolean>;
    writeValueMapToFileAsync(map: ValueMap, path: string): Promise<boolean>;
    writeValueVectorToFileAsync(vector: PlistValue[], path: string): Promise<boolean>;
    createDirectoryAsync(path: string): Promise<boolean>;
    removeDirectoryAsync(path: string): Promise<boolean>;
    removeFileAsync(path: string): Promise<boolean>;
    renameFileAsync(from: string, to: string): Promise<boolean>;
    renameFileAsync(folder: string, from: string, to: string): Promise<boolean>;
  }
  const fileUtils: FileUtils;

  class PlistParser {
    static getInstance(): PlistParser;
    parse(text: string): ValueMap;
  }

  function garbageCollect(): void;
  function onError(callback: (location: string, message: string, stack: string) => void): void;
}

// The network and hot updates ----------------------------------------------------------------------------------------

declare namespace jsb {
  type Handler = ((event: any) => void) | null;
  /** It gets no event. */
  type RequestHandler = ((this: XMLHttpRequest) => void) | null;

  interface DownloadTask {
    identifier: string;
    requestURL: string;
    storagePath: string;
  }

  class Downloader {
    constructor(hints?: { countOfMaxProcessingTasks: number; timeoutInSeconds: number; tempFileNameSuffix: string });
    createDownloadFileTask(url: string, path: string, identifier?: string): DownloadTask;
    createDownloadFileTask(
      url: string,
      path: string,
      headers: Record<string, string>,
      identifier?: string,
    ): DownloadTask;
    createDownloadTask: Downloader['createDownloadFileTask'];
    abort(task: DownloadTask): void;
    setOnFileTaskSuccess(callback: Downloader['onSuccess']): void;
    setOnTaskProgress(callback: Downloader['onProgress']): void;
    setOnTaskError(callback: Downloader['onError']): void;
    onSuccess: ((task: DownloadTask) => void) | null;
    onProgress: ((task: DownloadTask, bytesNow: number, bytesSoFar: number, totalBytes: number) => void) | null;
    onError: ((task: DownloadTask, code: number, internalCode: number, message: string) => void) | null;
  }

  class Manifest {
    constructor(path?: string);
    constructor(json: string, root: string);
    static DownloadState: Record<'UNSTARTED' | 'DOWNLOADING' | 'SUCCESSED' | 'UNMARKED', number>;
    parseFile(path: string): void;
    parseJSONString(json: string, root: string): void;
    isLoaded(): boolean;
    isVersionLoaded(): boolean;
    getVersion(): string;
    getPackageUrl(): string;
    getManifestFileUrl(): string;
    getVersionFileUrl(): string;
    getManifestRoot(): string;
    getSearchPaths(): string[];
    isUpdating(): boolean;
    setUpdating(updating: boolean): void;
  }

  interface UpdateProgress {
    isResuming(): boolean;
    getTotalBytes(): number;
    getDownloadedBytes(): number;
    getTotalFiles(): number;
    getDownloadedFiles(): number;
  }

  type VersionCompare = (local: string, remote: string) => number;
  type Asset = { md5: string; path: string; compressed: boolean; size: number; downloadState: number };
  type UpdateState =
    | 'UNINITED'
    | 'UNCHECKED'
    | 'PREDOWNLOAD_VERSION'
    | 'DOWNLOADING_VERSION'
    | 'VERSION_LOADED'
    | 'PREDOWNLOAD_MANIFEST'
    | 'DOWNLOADING_MANIFEST'
    | 'MANIFEST_LOADED'
    | 'NEED_UPDATE'
    | 'READY_TO_UPDATE'
    | 'UPDATING'
    | 'UNZIPPING'
    | 'UP_TO_DATE'
    | 'FAIL_TO_UPDATE';

  interface AssetsManager extends UpdateProgress {}
  class AssetsManager {
    constructor(manifestPath: string, storagePath: string, compare?: VersionCompare);
    static create(manifestPath: string, storagePath: string, compare?: VersionCompare): AssetsManager;
    static State: Record<UpdateState, number>;
    loadLocalManifest(path: string): boolean;
    loadLocalManifest(manifest: Manifest, storagePath: string): boolean;
    loadRemoteManifest(manifest: Manifest): boolean;
    checkUpdate(): void;
    prepareUpdate(): void;
    update(): void;
    downloadFailedAssets(): void;
    cancelUpdate(): void;
    setEventCallback(callback: ((event: EventAssetsManager) => void) | null): void;
    setVersionCompareHandle(compare: VersionCompare | null): void;
    setVerifyCallback(verify: ((path: string, asset: Asset) => boolean) | null): void;
    setMaxConcurrentTask(count: number): void;
    getMaxConcurrentTask(): number;
    getState(): number;
    getStoragePath(): string;
    getLocalManifest(): Manifest | null;
    getRemoteManifest(): Manifest | null;
  }

  interface EventAssetsManager extends UpdateProgress {}
  class EventAssetsManager {
    private constructor();
    static ERROR_NO_LOCAL_MANIFEST: 0;
    static ERROR_DOWNLOAD_MANIFEST: 1;
    static ERROR_PARSE_MANIFEST: 2;
    static NEW_VERSION_FOUND: 3;
    static ALREADY_UP_TO_DATE: 4;
    static UPDATE_PROGRESSION: 5;
    static ASSET_UPDATED: 6;
    static ERROR_UPDATING: 7;
    static UPDATE_FINISHED: 8;
    static UPDATE_FAILED: 9;
    static ERROR_DECOMPRESS: 10;
    getEventCode(): number;
    getAssetId(): string;
    getMessage(): string;
    getCURLECode(): number;
    getCURLMCode(): number;
    getAssetsManagerEx(): AssetsManager;
    /** From 0 to 1; NaN while the total is 0. */
    getPercent(): number;
    getPercentByFile(): number;
  }

  type SocketStates = Record<'CONNECTING' | 'OPEN' | 'CLOSING' | 'CLOSED', number>;
}

/** Always asynchronous. */
interface XMLHttpRequest {
  readonly readyState: number;
  readonly status: number;
  readonly statusText: string;
  readonly response: any;
  readonly responseText: string;
  responseType: '' | 'text' | 'json' | 'arraybuffer';
  timeout: number;
  withCredentials: boolean;
  onreadystatechange?: jsb.RequestHandler;
  onloadstart?: jsb.RequestHandler;
  onload?: jsb.RequestHandler;
  onloadend?: jsb.RequestHandler;
  onerror?: jsb.RequestHandler;
  ontimeout?: jsb.RequestHandler;
  onabort?: jsb.RequestHandler;
  /** There is one listener for each type: its `on...` property. */
  addEventListener(type: string, listener: jsb.RequestHandler): void;
  removeEventListener(type: string): void;
  /** False if the request is in use already. */
  open(method: string, url: string, async?: boolean): boolean;
  setRequestHeader(name: string, value: string): void;
  send(body?: string | jsb.Bytes | null): void;
  abort(): void;
  getResponseHeader(name: string): string;
  getAllResponseHeaders(): string;
  overrideMimeType(type: string): void;
}
declare var XMLHttpRequest: new () => XMLHttpRequest;

/** It has no `addEventListener` and no `binaryType`, as on a phone. */
interface WebSocket extends jsb.SocketStates {
  readonly url: string;
  readonly URL: string;
  readonly extensions: string;
  readonly readyState: number;
  readonly protocol: string;
  readonly bufferedAmount: number;
  onopen?: jsb.Handler;
  onmessage?: jsb.Handler;
  onerror?: jsb.Handler;
  onclose?: jsb.Handler;
  send(data: string | jsb.Bytes): void;
  close(code?: number, reason?: string): void;
}
declare var WebSocket: jsb.SocketStates &
  (new (url: string, protocols?: string | string[], caFile?: string) => WebSocket);

/** Cocos' client for socket.io 0.9, 1 and 2. A handler gets unparsed text, or null. */
interface SocketIO {
  tag: string;
  on(name: string, handler: (text: string | null) => void): void;
  emit(name: string, data?: unknown): void;
  send(text: string): void;
  disconnect(): void;
}
declare var SocketIO: {
  (): void;
  connect(url: string, options?: object, caFile?: string): SocketIO;
  close(): void;
};
/** The builtin's name for `SocketIO`, unless the game brings a client of its own. */
declare var io: any;

// The device ---------------------------------------------------------------------------------------------------------

declare var innerWidth: number;
declare var innerHeight: number;
declare function __getPlatform(): number;
declare function __getOS(): string;
declare function __getOSVersion(): string;
declare function __getCurrentLanguage(): string;
declare function __getCurrentLanguageCode(): string;
declare function __getVersion(): string;
declare var __cleanScript: jsb.NoOp;

/** These are there for the engine, and draw nothing. */
declare var __gl: any, __ccgl: any, WebGLRenderingContext: any;
declare var gfx: any, renderer: any, middleware: any, spine: any, dragonBones: any;

/** On Android. */
declare var JavascriptJavaBridge: (new () => jsb.Bridge) | undefined;
/** On iOS and macOS. */
declare var JavaScriptObjCBridge: (new () => jsb.Bridge) | undefined;

declare namespace jsb {
  type NoOp = (...args: unknown[]) => void;
  type StaticClass = new () => {};

  interface Bridge {
    /** For Java, the first of `args` is the JNI signature. */
    callStaticMethod(className: string, method: string, ...args: unknown[]): any;
  }
  const reflection: Bridge;

  const Device: StaticClass &
    Record<'setAccelerometerEnabled' | 'setAccelerometerInterval' | 'setKeepScreenOn', NoOp> & {
      vibrate(seconds: number): void;
      getBatteryLevel(): number;
      getDeviceModel(): string;
      getDeviceMotionValue(): number[];
      getDevicePixelRatio(): number;
      getDeviceRotation(): number;
      getDPI(): number;
      getNetworkType(): number;
      getSafeAreaEdge(): Record<'x' | 'y' | 'z' | 'w', number>;
    };

  /** For the engine's own components. */
  const VideoPlayer: any, WebView: any;

  class AudioProfile {
    name: string;
    maxInstances: number;
    /** In seconds. */
    minDelay: number;
  }

  const AudioEngine: StaticClass & {
    uncache(path: string): void;
    uncacheAll(): void;
    lazyInit(): boolean;
    /** The sound's id, or -1. */
    play2d(path: string, loop?: boolean, volume?: number, profile?: AudioProfile): number;
    getDefaultProfile(): AudioProfile;
    getProfile(nameOrId: string | number): AudioProfile | null;
    preload(path: string, callback?: (loaded: boolean) => void): void;
    getState(id: number): number;
    getVolume(id: number): number;
    isLoop(id: number): boolean;
    getCurrentTime(id: number): number;
    getDuration(id: number): number;
    getDurationFromFile(path: string): number;
    setVolume(id: number, volume: number): void;
    setLoop(id: number, loop: boolean): void;
    setCurrentTime(id: number, seconds: number): boolean;
    setFinishCallback(id: number, callback: (id: number, path: string) => void): void;
    pause(id: number): void;
    resume(id: number): void;
    stop(id: number): void;
    pauseAll(): void;
    resumeAll(): void;
    stopAll(): void;
    end(): void;
    getPlayingAudioCount(): number;
    getMaxAudioInstance(): number;
    setMaxAudioInstance(count: number): boolean;
    isEnabled(): boolean;
    setEnabled(enabled: boolean): void;
  };

  type Drawing =
    | 'clearRect'
    | 'fillRect'
    | 'fillText'
    | 'strokeText'
    | 'save'
    | 'restore'
    | 'beginPath'
    | 'closePath'
    | 'moveTo'
    | 'lineTo'
    | 'rect'
    | 'fill'
    | 'stroke'
    | 'translate'
    | 'scale'
    | 'rotate'
    | 'transform'
    | 'setTransform'
    | '_setCanvasBufferUpdatedCallback'
    | '_setPremultiply'
    | '_fillImageData';
  type CanvasStyle =
    | 'font'
    | 'lineJoin'
    | 'lineCap'
    | 'textAlign'
    | 'textBaseline'
    | 'fillStyle'
    | 'strokeStyle'
    | 'globalCompositeOperation';
  interface CanvasRenderingContext2D
    extends Record<Drawing, (...args: unknown[]) => void>, Record<CanvasStyle, string> {
    lineWidth: number;
    createLinearGradient(...line: number[]): { addColorStop: NoOp };
    measureText(text: string): { width: number };
  }
  const CanvasRenderingContext2D: new (width: number, height: number) => CanvasRenderingContext2D;

  /** The size is true, and the pixels are zero. */
  type ImageInfo = { width: number; height: number; data: Uint8Array; errorMsg?: undefined; [detail: string]: unknown };
  function loadImage(source: string, callback: (info?: ImageInfo | { errorMsg: string }) => void): void;
  /** Returns the family, or null. */
  function loadFont(family: string, source: string): string | null;

  /** Writes a `.png` or `.jpg`. */
  function saveImageData(
    rgba: Uint8Array,
    width: number,
    height: number,
    path: string,
    callback?: (isSaved: boolean) => void,
  ): boolean;

  function openURL(url: string): void;
  function copyTextToClipboard(text: string): void;
  function showInputBox(options: object): void;
  function hideInputBox(): void;
  const updateInputBoxRect: NoOp, setPreferredFramesPerSecond: NoOp;
  const openDebugView: NoOp, setDebugViewText: NoOp, disableBatchGLCommandsToNative: NoOp;
}

// Tests --------------------------------------------------------------------------------------------------------------

declare var __filename: string, __dirname: string;
declare var process: {
  env: Record<string, string | undefined>;
  platform: string;
  argv: any;
  version: string;
  versions: {};
  cwd(): string;
  hrtime: { (since?: [number, number]): [number, number]; bigint(): bigint };
  nextTick<A extends unknown[]>(callback: (...args: A) => void, ...args: A): void;
};
// Node's globals. A game has none of them.
declare var global: any, Buffer: any, URL: any, URLSearchParams: any, TextEncoder: any, TextDecoder: any;
declare var AbortController: any, AbortSignal: any, Event: any, EventTarget: any;
declare function setImmediate<A extends unknown[]>(callback: (...args: A) => void, ...args: A): number;
declare function clearImmediate(id: number): void;
declare function queueMicrotask(callback: () => void): void;
declare function structuredClone<T>(value: T): T;
declare function atob(base64: string): string;
declare function btoa(bytes: string): string;
declare var describe: jest.Describes & {
  /** Its `beforeAll` hooks run once. Each test then gets its own copy of the game, the saves, the clock and the file's variables. */
  isolated: jest.Describes;
};
declare var fdescribe: jest.Describe, xdescribe: jest.Describe;
declare var test: jest.Test & Record<'only' | 'skip', jest.Test> & jest.Extras;
declare var it: typeof test, fit: jest.Test, xit: jest.Test, xtest: jest.Test;
declare var beforeAll: jest.Hook, beforeEach: jest.Hook, afterEach: jest.Hook, afterAll: jest.Hook;
declare var expect: jest.Expect;

declare namespace jest {
  type Fn = (...args: any[]) => any;
  type Title = string | number | Function;
  type Body = (done: (error?: unknown) => void) => unknown;
  type Hook = (body: Body, timeoutMs?: number) => void;
  type Each = (table: readonly any[], ...cells: unknown[]) => (title: string, body: Fn, timeoutMs?: number) => void;
  type Describe = { (title: Title, body: () => void): void; each: Each };
  type Describes = Describe & Record<'only' | 'skip', Describe>;
  type Declare = { (title: Title, body: Body, timeoutMs?: number): void; each: Each };
  type Test = Declare & { failing: Declare };
  type Extras = {
    todo(title: string): void;
    /** A failure within it names the step. */
    step<T>(title: string, body: () => T): Promise<Awaited<T>>;
  };

  /** Add to this interface for the matchers of `expect.extend`. */
  interface Matchers<R, T = {}> {
    toBe(expected: unknown): R;
    toEqual(expected: unknown): R;
    toStrictEqual(expected: unknown): R;
    toBeDefined(): R;
    toBeUndefined(): R;
    toBeNull(): R;
    toBeNaN(): R;
    toBeTruthy(): R;
    toBeFalsy(): R;
    toBeGreaterThan(expected: number | bigint): R;
    toBeGreaterThanOrEqual(expected: number | bigint): R;
    toBeLessThan(expected: number | bigint): R;
    toBeLessThanOrEqual(expected: number | bigint): R;
    toBeCloseTo(expected: number, digits?: number): R;
    toBeInstanceOf(expected: Function): R;
    toContain(item: unknown): R;
    toContainEqual(item: unknown): R;
    toHaveLength(length: number): R;
    toHaveProperty(path: string | readonly PropertyKey[], value?: unknown): R;
    toMatch(expected: string | RegExp): R;
    toMatchObject(expected: object): R;
    toThrow(expected?: string | object): R;
    toHaveBeenCalled(): R;
    toHaveBeenCalledTimes(count: number): R;
    toHaveBeenCalledWith(...args: unknown[]): R;
    toHaveBeenLastCalledWith(...args: unknown[]): R;
    toHaveBeenNthCalledWith(n: number, ...args: unknown[]): R;
    toHaveReturned(): R;
    toHaveReturnedTimes(count: number): R;
    toHaveReturnedWith(value: unknown): R;
    toHaveLastReturnedWith(value: unknown): R;
    toHaveNthReturnedWith(n: number, value: unknown): R;
    /** The first run stores the value in `__snapshots__`. The properties stand for those of the value that vary. */
    toMatchSnapshot(propertiesOrHint?: object | string, hint?: string): R;
    /** The first run writes the value into this call. */
    toMatchInlineSnapshot(propertiesOrSnapshot?: object | string, snapshot?: string): R;
    toThrowErrorMatchingSnapshot(hint?: string): R;
    toThrowErrorMatchingInlineSnapshot(snapshot?: string): R;

    toThrowError: this['toThrow'];
    toBeCalled: this['toHaveBeenCalled'];
    toBeCalledTimes: this['toHaveBeenCalledTimes'];
    toBeCalledWith: this['toHaveBeenCalledWith'];
    lastCalledWith: this['toHaveBeenLastCalledWith'];
    nthCalledWith: this['toHaveBeenNthCalledWith'];
    toReturn: this['toHaveReturned'];
    toReturnTimes: this['toHaveReturnedTimes'];
    toReturnWith: this['toHaveReturnedWith'];
    lastReturnedWith: this['toHaveLastReturnedWith'];
    nthReturnedWith: this['toHaveNthReturnedWith'];
  }
  type Negatable<R> = Matchers<R> & { not: Matchers<R> };

  interface AsymmetricMatchers {
    any(type: Function): any;
    anything(): any;
    arrayContaining(items: readonly unknown[]): any;
    arrayOf(item: unknown): any;
    closeTo(expected: number, digits?: number): any;
    objectContaining(sample: object): any;
    stringContaining(text: string): any;
    stringMatching(pattern: string | RegExp): any;
  }

  type MatcherResult = { pass: boolean; message(): string };
  type MatcherContext = {
    isNot: boolean;
    promise: string;
    equals(a: unknown, b: unknown): boolean;
    utils: Record<string, Fn>;
  };
  type CustomMatcher = (this: MatcherContext, received: any, ...args: any[]) => MatcherResult | Promise<MatcherResult>;

  interface Expect extends AsymmetricMatchers {
    (received: unknown): Negatable<void> & Record<'resolves' | 'rejects', Negatable<Promise<void>>>;
    not: AsymmetricMatchers;
    extend(matchers: Record<string, CustomMatcher>): void;
    /** A failure does not end the test. */
    soft(received: unknown, message?: string): ReturnType<Expect>;
    /** Plays frames until the function's value matches; at most 600 by default. */
    poll(
      read: () => unknown,
      options?: { frames?: number; timeout?: number; message?: string },
    ): Negatable<Promise<void>>;
    addSnapshotSerializer(plugin: { test(value: any): unknown; serialize?: Fn; print?: Fn }): void;
    assertions(count: number): void;
    hasAssertions(): void;
    getState(): { currentTestName: string; assertionCalls: number };
  }

  interface Mock<F extends Fn = Fn> {
    (...args: Parameters<F>): ReturnType<F>;
    new (...args: Parameters<F>): any;
    _isMockFunction: true;
    readonly mock: {
      calls: Parameters<F>[];
      lastCall?: Parameters<F>;
      contexts: unknown[];
      instances: unknown[];
      invocationCallOrder: number[];
      results: { type: 'incomplete' | 'return' | 'throw'; value: any }[];
    };
    mockName(name: string): this;
    getMockName(): string;
    getMockImplementation(): F | undefined;
    mockImplementation(implementation?: F): this;
    mockImplementationOnce(implementation?: F): this;
    withImplementation(implementation: F, callback: () => unknown): Promise<void> | void;
    mockReturnThis(): this;
    mockReturnValue(value: ReturnType<F>): this;
    mockReturnValueOnce(value: ReturnType<F>): this;
    mockResolvedValue(value: Awaited<ReturnType<F>>): this;
    mockResolvedValueOnce(value: Awaited<ReturnType<F>>): this;
    mockRejectedValue(reason: unknown): this;
    mockRejectedValueOnce(reason: unknown): this;
    mockClear(): this;
    mockReset(): this;
    mockRestore(): void;
  }
  type Replaced<T> = { replaceValue(value: T): Replaced<T>; restore(): void };

  function fn<F extends Fn = Fn>(implementation?: F): Mock<F>;
  function spyOn<T extends object, K extends keyof T>(object: T, key: K): Mock<T[K] extends Fn ? T[K] : Fn>;
  function spyOn<T extends object>(object: T, key: keyof T, accessor: 'get' | 'set'): Mock;
  function replaceProperty<T extends object, K extends keyof T>(object: T, key: K, value: T[K]): Replaced<T[K]>;
  function mocked<F extends Fn>(mock: F): Mock<F>;
  function isMockFunction(value: unknown): value is Mock;
  function clearAllMocks(): typeof jest;
  function resetAllMocks(): typeof jest;
  function restoreAllMocks(): typeof jest;
  /** For the rest of this file's tests and hooks, in real milliseconds. */
  function setTimeout(timeoutMs: number): typeof jest;

  /** A test that then passes is reported as flaky. */
  function retryTimes(count: number): typeof jest;

  /** It runs first in its block, and before the imports. With no factory, it uses `__mocks__` or makes mocks itself. */
  function mock(name: string, factory?: () => unknown, options?: { virtual?: boolean }): typeof jest;
  function doMock(name: string, factory?: () => unknown, options?: { virtual?: boolean }): typeof jest;
  function setMock(name: string, exported: unknown): typeof jest;
  function unmock(name: string): typeof jest;
  function dontMock(name: string): typeof jest;
  function requireActual<T = any>(name: string): T;
  function requireMock<T = any>(name: string): T;
  function createMockFromModule<T = any>(name: string): T;
  function onGenerateMock(adjust: (path: string, made: any) => unknown): typeof jest;
  function resetModules(): typeof jest;
  function isolateModules(run: () => void): typeof jest;
  function isolateModulesAsync(run: () => Promise<void>): Promise<void>;

  /** In a booted game, it fakes only the date. */
  function useFakeTimers(options?: {
    now?: number | Date;
    doNotFake?: string[];
    timerLimit?: number;
    advanceTimers?: boolean | number;
  }): typeof jest;
  function setTimerTickMode(mode: { mode: 'manual' | 'interval'; delta?: number }): typeof jest;
  function useRealTimers(): typeof jest;
  function now(): number;
  function setSystemTime(date?: number | Date): void;
  function getRealSystemTime(): number;
  function getTimerCount(): number;
  function clearAllTimers(): void;
  /** Without fake timers it moves the virtual clock, and so plays a booted game. */
  function advanceTimersByTime(milliseconds: number): void;
  function advanceTimersByTimeAsync(milliseconds: number): Promise<void>;
  function advanceTimersToNextTimer(steps?: number): void;
  function advanceTimersToNextTimerAsync(steps?: number): Promise<void>;
  function advanceTimersToNextFrame(): void;
  function runAllTicks(): void;
  function runAllTimers(): void;
  function runAllTimersAsync(): Promise<void>;
  function runOnlyPendingTimers(): void;
  function runOnlyPendingTimersAsync(): Promise<void>;
}

// Games and servers. This part is also `jsb-runtime/game`, for a project that has Jest's or Creator's own types.

declare namespace jest {
  interface Matchers<R, T = {}> {
    /** For `expect(game)`. The first run stores the picture beside the test file. */
    toHaveScreenshot(name?: string, options?: ScreenshotOptions): Promise<void>;
    toHaveScreenshot(options: ScreenshotOptions): Promise<void>;
    /** The rest are for a locator. Each plays frames until it holds. */
    toBeVisible(options?: game.Patience & { visible?: boolean }): Promise<void>;
    toBeHidden(options?: game.Patience): Promise<void>;
    toBeEnabled(options?: game.Patience & { enabled?: boolean }): Promise<void>;
    toBeDisabled(options?: game.Patience): Promise<void>;
    toBeChecked(options?: game.Patience & { checked?: boolean }): Promise<void>;
    toHaveText(expected: game.Text | game.Text[], options?: game.Patience & { ignoreCase?: boolean }): Promise<void>;
    toContainText(expected: game.Text | game.Text[], options?: game.Patience & { ignoreCase?: boolean }): Promise<void>;
    toHaveValue(expected: game.Text, options?: game.Patience): Promise<void>;
    toHaveCount(expected: number, options?: game.Patience): Promise<void>;
  }
  type ScreenshotOptions = { maxDiffPixels?: number; maxDiffPixelRatio?: number };
}

/** Plays the package that `--game` names. Nodes and scenes are the engine's, so their types come from Creator. */
declare namespace game {
  /** A locator, a path from the scene's root, a node, a component, or a point as `touch.getLocation()` gives it. */
  type Target = Locator | string | { x: number; y: number } | { node: unknown };

  /** How long to wait: 600 frames by default. */
  type Patience = { frames?: number };
  /** How long an input lasts. */
  type Duration = { frames?: number };
  type Text = string | RegExp;
  /** A letter, a digit, a name such as 'Enter' or 'back', or a key code. */
  type Key = string | number;
  /** Number 0 by default. */
  type Finger = { id?: number };
  type MouseButton = { button?: 'left' | 'middle' | 'right' };
  interface Device {
    /** Such as '720x1280'. */
    screen?: string | { width: number; height: number };
    language?: string;
    platform?: string;
    /** The insets, in pixels. */
    safeArea?: string | { top?: number; right?: number; bottom?: number; left?: number };
    /** That of `Math.random`. */
    seed?: number;
  }

  /** A way to active nodes, which is followed anew at each use. */
  interface Locator {
    getByText: typeof getByText;
    getByName: typeof getByName;
    getByComponent: typeof getByComponent;
    locator: typeof locator;
    first(): Locator;
    last(): Locator;
    nth(index: number): Locator;
    /** A string is a part of the text within the node, in any case. `has` and `hasNot` search below the node. */
    filter(options?: {
      hasText?: Text;
      hasNotText?: Text;
      has?: Locator;
      hasNot?: Locator;
      visible?: boolean;
    }): Locator;
    /** One for each node that matches now. */
    all(): Locator[];
    count(): number;
    /** The one node that matches now. Throws if there is none, or several. */
    node(): any;
    text(): string;
    /** The text of an edit box, or the progress of a slider. */
    inputValue(): string;
    isVisible(): boolean;
    isHidden(): boolean;
    isEnabled(): boolean;
    isDisabled(): boolean;
    isChecked(): boolean;
    /** By default, until it is visible. A node is attached while it is active. */
    waitFor(options?: Patience & { state?: 'attached' | 'detached' | 'visible' | 'hidden' }): Promise<void>;
    /** Scrolls to the node, waits until it is on screen, not transparent, not disabled and not covered, and taps it. */
    tap(options?: Patience): Promise<void>;
    /** Begins as `tap` does, and rests on the target before it lets go. */
    dragTo(target: Target, options?: Patience): Promise<void>;
    /** Moves a desktop's mouse onto the node. */
    hover(options?: Patience): Promise<void>;
    /** Drags the scroll views around the node until it shows. */
    scrollIntoView(options?: Patience): Promise<void>;
    /** Taps an edit box, replaces its text, and confirms it. */
    fill(text: string, options?: Patience): Promise<void>;
  }
  /** Reads labels, rich texts and edit boxes. A string is the whole text if any node has that, or else a part in any case. */
  function getByText(text: string | RegExp, options?: { exact?: boolean }): Locator;
  function getByName(name: string): Locator;
  function getByComponent(className: string): Locator;
  function locator(path: string): Locator;

  /** The live cc.Scene, or null. */
  const scene: any;
  /** Runs the builtin and main.js, and plays until there is a scene. A second call restarts. */
  function boot(device?: Device): Promise<void>;
  /** With `after`, the player leaves the game and launches it so many milliseconds later. */
  function restart(options?: { after?: number }): Promise<void>;
  function step(frames?: number): Promise<void>;
  /** Plays until the predicate gives a truthy value that is no empty list; at most 600 frames by default. */
  function waitFor<T>(predicate: () => T, options?: { frames?: number }): Promise<NonNullable<Awaited<T>>>;
  function waitForScene(name: string, options?: { frames?: number }): Promise<any>;
  /** Throws if there is no such node. */
  function find(path: string): any;
  /** The scene as text: names, components, label text, screen boxes, and what is inactive. */
  function tree(): string;
  /** What the game costs now. Draw calls and triangles are those of the last frame's geometry. */
  function stats(): { nodes: number; drawCalls: number; triangles: number; textureBytes: number; heapBytes: number };
  /** The screen now, as a PNG. `path` also saves it, from the working folder. */
  function screenshot(options?: { path?: string }): Promise<Uint8Array>;
  function tap(target: Target, options?: Duration): Promise<void>;
  function swipe(from: Target, to: Target, options?: Duration): Promise<void>;
  function press(key: Key, options?: Duration): Promise<void>;
  const touch: {
    down(target: Target, options?: Finger): Promise<void>;
    move(target: Target, options?: Finger & Duration): Promise<void>;
    up(options?: Finger): Promise<void>;
  };
  const keyboard: { down(key: Key): Promise<void>; up(key: Key): Promise<void> };
  /** Only a desktop platform has one. */
  const mouse: {
    move(target: Target, options?: Duration): Promise<void>;
    move(x: number, y: number, options?: Duration): Promise<void>;
    click(target: Target, options?: MouseButton & Duration): Promise<void>;
    click(x: number, y: number, options?: MouseButton & Duration): Promise<void>;
    down(options?: MouseButton): Promise<void>;
    up(options?: MouseButton): Promise<void>;
    /** To the right and down, at 120 for a notch. */
    wheel(deltaX: number, deltaY: number): Promise<void>;
  };
  /** What the game's accelerometer events say from now on. Gravity is about 1. */
  function tilt(acceleration: { x?: number; y?: number; z?: number }): Promise<void>;
  /** While it is on, every request and socket fails. It may come before the boot, and lasts through restarts. */
  function setOffline(on: boolean): Promise<void>;
  /** Replaces the text of the open edit box, and confirms it. */
  function type(text: string): Promise<void>;
  function pause(): Promise<void>;
  function resume(): Promise<void>;
  /** Gives a Creator 3 game a message through `native.bridge` or `native.jsbBridgeWrapper`, and plays a frame. */
  function sendToScript(name: string, argument?: string): Promise<void>;
  /** Each of these four acts on every playing video or loaded web view, and plays a frame. It throws if there is none. */
  function finishVideo(): Promise<void>;
  function failVideo(): Promise<void>;
  function finishWebView(): Promise<void>;
  function failWebView(): Promise<void>;
  /** `name` is CLASS.METHOD for `jsb.reflection`. A function is called with the arguments to give the reply. */
  function replyTo(name: string, reply: unknown): void;
  function nativeCalls(name?: string): { name: string; args: any[] }[];
  function clearNativeCalls(): void;
}

/** Stand-ins for servers. They outlive a restart. */
declare namespace network {
  interface Reply {
    status?: number;
    /** Text, bytes, or any other value as JSON. */
    body?: unknown;
    headers?: Record<string, string>;
    /** In virtual milliseconds. */
    delay?: number;
    /** Fails the request with this message. */
    error?: string;
  }
  interface Request {
    method: string;
    url: string;
    headers: Record<string, string>;
    /** Text, or a Uint8Array if the game sent bytes that are not UTF-8. */
    body: any;
    bytes: Uint8Array;
  }
  /** The server's end of a WebSocket. */
  interface Socket {
    url(): string;
    protocols(): string[];
    onMessage(handler: (message: string | Uint8Array) => void): void;
    onClose(handler: (code: number, reason: string) => void): void;
    send(message: string | ArrayBuffer | ArrayBufferView): void;
    /** The code 1006 drops the link, or refuses it if it is not open yet. */
    close(options?: { code?: number; reason?: string }): void;
  }
  /** One that gives nothing never answers. */
  type Responder = (request: Request) => Reply | void | Promise<Reply | void>;
  /** The request's query is ignored, a final `*` stands for any rest, and the latest match wins. */
  function reply(url: string, reply?: Reply | Responder): void;
  function routeWebSocket(url: string | RegExp, serve: (socket: Socket) => void): void;
  function requests(): Request[];
  function reset(): void;
}
