// What a build lists of its assets, and how the engine loads them.

export interface ListedAsset {
  /** Its path in the project, if the build knows it. */
  path?: string;
  /** The file that describes it. */
  file: string;
  load(): Promise<unknown>;
}

export interface ListedBundle {
  name: string;
  isRemote: boolean;
  /** Runs its scripts, and reads its configuration. */
  open(): Promise<unknown>;
}

export interface Catalog {
  bundles(): ListedBundle[];
  /** Those of the bundles that are open. */
  assets(): ListedAsset[];
  /** Every asset in memory, with those that others have brought in. */
  loaded(): { asset: any; path?: string }[];
  /** The image, sound or other file that holds an asset's content; '' if it has none. */
  contentFileOf(asset: any): string;
  /** Where the engine has put that file, if it came from a server. */
  downloadOf?(url: string): string | undefined;
}
