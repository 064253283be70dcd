import type { Matrix } from '../../skeleton/plane.js';

/** What reads and poses Spine skeletons for Cocos' players. */
export interface SpineRuntime {
  /** For the global `spine`. A `Skeleton` also has `parts()`. */
  classes: Record<string, any>;
  /** From parsed JSON or a binary file. Throws an Error that says what is wrong with "it". */
  read(source: any, options: { atlas: string; textures: Record<string, any>; scale: number }): any;
  createState(data: any, skeleton: any, hear: (notice: string, entry: any, event?: unknown) => void): any;
  /** Poses the skeleton by the state's tracks, and gives their events. */
  apply(state: any, skeleton: any): void;
  /** Poses it by one animation alone, and gives no events. */
  show(skeleton: any, animation: any, time: number): void;
  matrixOf(bone: any): Matrix;
}
