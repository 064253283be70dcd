// What the embedded modules get from the host's core. Games see none of it.

declare module 'native:loop' {
  /** Milliseconds on the run's clock, which carries on across a restart. */
  export function now(): number;
  /** Moves that clock on at once, and runs nothing. */
  export function skip(milliseconds: number): void;
  /** By how much earlier boots have put a real clock ahead of the wall. */
  export const leadOverWall: number;
  /** Calls back on a later tick, and returns an id above 0. */
  export function schedule(callback: () => void, delayMs: number): number;
  export function cancel(id: number): void;
}

declare module 'native:heap' {
  /** The bytes that scripts keep alive. It collects all garbage to find out. */
  export function measure(): number;
}
