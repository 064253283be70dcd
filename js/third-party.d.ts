// The parts that jsb uses of the libraries in third_party/npm.

declare module 'third-party/acorn.js' {
  export function parse(source: string, options: object): any;
  export function tokenizer(
    source: string,
    options: object,
  ): Iterable<{ start: number; end: number; type: { label: string } }>;
}

declare module 'third-party/acorn-walk.js' {
  export function full(node: any, visit: (node: any) => void): void;
  /** The ancestors end with the node itself. */
  export function fullAncestor(node: any, visit: (node: any, state: unknown, ancestors: any[]) => void): void;
}

declare module 'third-party/meshopt-decoder.js' {
  type Decode = (target: Uint8Array, count: number, stride: number, source: Uint8Array) => void;
  export const MeshoptDecoder: { decodeVertexBuffer: Decode; decodeIndexBuffer: Decode };
}

declare module 'third-party/regexpu-core.js' {
  function rewritePattern(pattern: string, flags: string, options: { unicodeSetsFlag: 'transform' }): string;
  export = rewritePattern;
}

declare module 'third-party/sourcemap-codec.js' {
  /** The segments of each line. Each starts with its column in the code. */
  export function decode(mappings: string): number[][][];
  export function encode(lines: number[][][]): string;
}

declare module 'third-party/resolve.exports.js' {
  /** Each throws if the package has the field, and no entry for the name. */
  export function exports(manifest: object, name: string, options?: object): string[] | undefined;
  export function imports(manifest: object, name: string, options?: object): string[] | undefined;
}

declare module 'third-party/pretty-format.js' {
  export interface Plugin {
    test(value: any): unknown;
    serialize(value: any, ...context: any[]): string;
  }
  export function format(value: unknown, options: { plugins: Plugin[]; [option: string]: unknown }): string;
}
