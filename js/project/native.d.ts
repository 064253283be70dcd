// What app/modules/ProjectTools.cpp provides. Its functions are replaced at each call, so read them at each use.

declare module 'native:project' {
  /** With its links followed, or '' unless it is a file. */
  export function realFileAt(path: string): string;
  export function readText(path: string): string;
  export function base64(text: string): string;
  /** Gives the JSON of `{code, map, errors}`. */
  export function esbuild(source: string, flags: string[]): string;
}
