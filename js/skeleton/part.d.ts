/** One textured piece of a posed skeleton, in the skeleton's own space. The list of them is in drawing order. */
export interface Part {
  /** What the engine gave for the atlas page. */
  texture: unknown;
  /** Flat lists of x, y, and of u, v from the top left of the page. */
  vertices: number[];
  uvs: number[];
  /** The width and height that the atlas states for the page. */
  pageSize: number[];
  triangles: number[];
  /** Red, green, blue and alpha, from 0 to 1. */
  color: number[];
  blend: 'normal' | 'additive' | 'multiply' | 'screen';
  /** The polygon outside which the piece is not drawn. */
  clip?: number[];
}
