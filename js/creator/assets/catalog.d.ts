// What a build lists of its assets, and how the engine loads them.

export interface KnownAsset {
  /** As it stands in the names of files. */
  uuid: string;
  /** Its path in the project, if the build knows it. */
  path?: string;
  /** The file that describes it. */
  file?: string;
  /** If it has loaded. */
  asset?: any;
}

export interface ListedAsset extends KnownAsset {
  file: string;
  load(): Promise<unknown>;
}

export interface ListedBundle {
  name: string;
  isRemote: boolean;
  /** Reads its configuration and its script. Every bundle is fetched before any is opened. */
  fetch?(): Promise<unknown>;
  /** Runs its scripts, which may import those of other bundles. If any bundle is absent, a lost import is no error. */
  open(isAnyAbsent: boolean): Promise<unknown>;
}

/** A file that the engine could not use. Of a file that describes an asset, only that asset may be known. */
export interface Failure {
  error: unknown;
  file?: string;
  uuid?: string;
}

/** Something wrong within an asset. */
export interface Flaw {
  /** The rest of a sentence that starts with the asset's name. */
  text: string;
  /** It comes of a class that does not exist, and so may come of a script that did not run. */
  lacksClass?: boolean;
  /** No player meets it, unless the game's code activates the node. */
  isDormant?: boolean;
}

export interface Catalog {
  bundles(): ListedBundle[];
  /** Of the bundles that have been opened. */
  haveAllScriptsRun?(): boolean;
  /** Those of the bundles that are open. A load never ends if it needs a bundle that is not. */
  assets(): ListedAsset[];
  /** Every asset in memory, with those that others have brought in. */
  loaded(): KnownAsset[];
  /** The image, sound or other file that holds an asset's content; '' if it has none. */
  contentFileOf(asset: any): string;
  /** Where the engine has put that file, if it came from a server. */
  downloadOf?(url: string): string | undefined;
}
