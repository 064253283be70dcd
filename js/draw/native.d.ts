declare module 'native:painter' {
  /** Four bytes for each pixel, from the list's first row. */
  export function paint(list: import('./list').DrawList): Uint8Array;
}
