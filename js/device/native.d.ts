// What the device's modules get from the host. Games see none of it.

declare module 'native:profile' {
  export const platform: number;
  /** Only the build's settings name the platform. */
  export const isPlatformPresumed: boolean;
  /** The package was made for one of Apple's systems, whichever platform is chosen. */
  export const isBuiltForApple: boolean;
  export const os: string;
  export const osVersion: string;
  export const language: string;
  /** Top, right, bottom and left. */
  export const safeArea: number[];
  export const stubs: string[];
  export const isUnderTest: boolean;
  export const seed: number;
  /** How many boots came before this one. */
  export const boot: number;
  export function isOnline(): boolean;
  /** Why the app has no such static method, as a clause; or ''. */
  export function findJavaLack(className: string, method: string, signature: string): string;
  /** Whether the phone is that of this version of Creator, or of a later one. */
  export function isCreatorFrom(version: string): boolean;
}

declare module 'native:caller' {
  /** Whether the running function was called by a script of the game's. `isFar` looks past all of jsb's own frames. */
  export function callerIsGame(isFar?: boolean): boolean;
  /** It has the names that `lookUp` knows, and may stand among the global object's prototypes. */
  export function makeComputedObject(lookUp: (name: string) => unknown): object;
}

/** It is there once the version of Creator is known. */
declare module 'native:language' {
  /** Whether the running function was called by one of Creator's own scripts. */
  export function callerIsEngine(): boolean;
  /** Takes its bytes away, as a transfer does. */
  export function detach(buffer: ArrayBuffer): void;
}

declare module 'native:events' {
  /** Tells the listeners of `jsb::events` of an input. */
  export function announce(event: object): void;
}

declare module 'native:spelling' {
  /** Up to three of the candidates that are spelled much like the word, the nearest first. */
  export function nearestWords(word: string, candidates: string[]): string[];
}

/** Paths go through FileUtils. A file that cannot be used throws an Error that names it. */
declare module 'native:media' {
  export interface Size {
    width: number;
    height: number;
    /** What its largest level takes on the GPU. */
    textureBytes: number;
  }
  export interface Font {
    /** In units of the font size, kerning included; null if the font lacks the character. */
    advance(previousCodePoint: number, codePoint: number): number | null;
  }
  export function hasSound(path: string): boolean;
  /** In seconds; null if the file's format gives none. */
  export function lengthOf(path: string): number | null;
  /** Of 16 bits, frame by frame; null if the file's format cannot be decoded. */
  export function samplesOf(path: string): { rate: number; channels: number; bytes: Uint8Array } | null;
  /** What lies within zlib, gzip or CCZ; nothing if the bytes are damaged, or hold more than 256 MiB. */
  export function unpack(packed: ArrayBuffer | ArrayBufferView): Uint8Array | null;
  /** As PNG or JPEG, by the path's ending. False if it cannot be. */
  export function saveImage(rgba: ArrayBuffer | ArrayBufferView, width: number, height: number, path: string): boolean;
  export function imageSizeOfFile(path: string): Size;
  export function imageSizeOfBytes(name: string, bytes: ArrayBuffer): Size;
  export function imageSizeOfBase64(name: string, text: string): Size;
  /** It replaces the family's earlier font. */
  export function openFont(family: string, path: string): Font;
  /** The text of the `.json` file that a script read last, or ''. */
  export function readLatestJsonFile(): string;
  /** Tells the host that this file does not parse. */
  export function refuseLatestJsonFile(cause: string): void;
  /** Tells the host that the engine refused to load this asset or scene. */
  export function refuseAsset(name: string, cause: string): void;
  /** That of the Latin font that jsb carries, in units of the font size; null if it lacks the character. */
  export function systemAdvance(codePoint: number): number | null;
  /** In units of the font size. The family is one that `openFont` was given. */
  export function shapedWidth(codePoints: Uint32Array, family?: string): number;
  export function fullPathOf(path: string): string;
  export function readBytes(path: string): Uint8Array;
  export function encodeText(text: string): Uint8Array | null;
  export function decodeText(bytes: ArrayBuffer | ArrayBufferView): string;
  export function parsePlist(text: string): object;
}

declare module 'native:spine-core' {
  /** The exports of Spine's own runtime, from the user's project. If it has not that version, the command ends. */
  export function load(version: string): any;
}

/** Apart from `console`, which games replace. */
declare module 'native:log' {
  export function warn(message: string): void;
  /** It fails a Creator build, as a logged error does. */
  export function error(message: string): void;
  /** Fails any game, for something that it asks for and a phone would refuse. */
  export function reportRefusal(message: string): void;
  /** As the global one, which a game may have replaced. */
  export function reportError(error: unknown): void;
}

/** V8's own `Date`. */
declare module 'native:Date' {
  const RealDate: DateConstructor;
  export = RealDate;
}

/** V8's own `Intl`. */
declare module 'native:Intl' {
  const RealIntl: typeof Intl;
  export = RealIntl;
}

/** V8's own `JSON`. */
declare module 'native:JSON' {
  const RealJson: JSON;
  export = RealJson;
}

/** V8's own `Math`. */
declare module 'native:Math' {
  const RealMath: Math;
  export = RealMath;
}

declare module 'native:storage' {
  export function getItem(key: string): string | null;
  export function setItem(key: string, value: string): void;
  export function removeItem(key: string): void;
  export function clear(): void;
  export function key(index: number): string;
  export function size(): number;
}
