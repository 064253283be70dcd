// What js/net gets from bindings/jsb_network.cpp and bindings/jsb_hot_update.cpp. Games see none of it.

declare module 'native:network' {
  export type Headers = [name: string, value: string][];
  export type Body = string | ArrayBuffer | ArrayBufferView;
  export interface Response {
    status: number;
    statusText: string;
    headers: Headers;
    body: string | ArrayBuffer;
  }
  export interface Failure {
    failure: 'error' | 'timeout';
    message: string;
  }

  /** Calls back on a later tick, unless the id that it returns is aborted. */
  export function send(
    method: string,
    url: string,
    headers: Headers,
    body: Body,
    timeoutMs: number,
    wantsBytes: boolean,
    done: (result: Response | Failure) => void,
    /** A phone would use its downloader. */
    isDownload?: boolean,
  ): number;
  /** Why the app's manifest forbids a socket or a stream at the URL, or ''. The host hears of it too. */
  export function findBan(url: string): string;
  export function abort(id: number): void;
  /** For the summary of a run. `send` does it by itself. */
  export function noteUnanswered(url: string): void;
  /** While the phone is cut off, every request fails. That lasts through a restart. */
  export function setCutOff(isCutOff: boolean): void;
  export function isCutOff(): boolean;

  export interface Request {
    method: string;
    url: string;
    headers: Headers;
    body: string;
    bytes: Uint8Array;
    isBinary: boolean;
  }
  /** With a `responder` that is not 0, the function of that number gives the reply. */
  export interface Reply {
    status: number;
    headers: Headers;
    body: Body;
    delay: number;
    error: string;
    responder: number;
  }
  export function reply(url: string, reply: Reply): void;
  /** It lasts as long as this VM. */
  export function setResponder(respond: (responder: number, request: Request, ticket: number) => void): void;
  export function settle(ticket: number, reply: Reply): void;
  export function answered(): Request[];
  export function clearReplies(): void;
}

/** Real WebSockets. */
declare module 'native:sockets' {
  export type Event =
    | { type: 'open'; protocol: string }
    | { type: 'message'; data: string | ArrayBuffer }
    | { type: 'close'; code: number; reason: string }
    | { type: 'error'; message: string; wasOpen: boolean };
  /** Events come on later ticks, and the last is `close` or `error`. */
  export function open(url: string, protocols: string, caFile: string, hear: (event: Event) => void): number;
  export function send(id: number, data: string | ArrayBuffer): void;
  export function close(id: number, code: number, reason: string): void;
  export function bufferedAmount(id: number): number;
}

declare module 'native:hot-update' {
  export const Manifest: Function;
  export const AssetsManager: Function;
  export const EventAssetsManager: Function;
}
