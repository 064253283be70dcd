// What js/net gets from bindings/jsb_network.cpp and bindings/jsb_hot_update.cpp. Games see none of it.

declare module 'native:network' {
  export type Headers = [name: string, value: string][];
  export type Body = string | ArrayBuffer | ArrayBufferView;
  export interface Response {
    status: number;
    statusText: string;
    headers: Headers;
    size: number;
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
  ): number;
  export function abort(id: number): void;
  /** For the summary of a run. `send` does it by itself. */
  export function noteUnanswered(url: string): void;

  export function reply(url: string, status: number, headers: Headers, body: Body, delayMs: number, failure: string): void;
  export function answered(): { method: string; url: string; headers: Headers; body: string }[];
  export function clearReplies(): void;
}

declare module 'native:hot-update' {
  export const Manifest: Function;
  export const AssetsManager: Function;
  export const EventAssetsManager: Function;
}
