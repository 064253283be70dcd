// A picture as plain data. runtime/draw/DrawList.h has the same shapes, and says what each field means.

export interface DrawList {
  width: number;
  height: number;
  meshes: Mesh[];
  omissions: string[];
}

export interface Mesh {
  /** Eight numbers each: x, y, u, v, red, green, blue and alpha. */
  vertices: Float32Array;
  indices: Uint32Array;
  texture?: Texture;
  style: Style;
  viewport: { left: number; top: number; right: number; bottom: number };
  solid?: Solid;
}

export interface Solid {
  /** z and w for each vertex. */
  depths: Float32Array;
  depthBuffer: number;
  testsDepth?: boolean;
  writesDepth?: boolean;
  hidesClockwise?: boolean;
  hidesAnticlockwise?: boolean;
}

export type Factor = 'Zero' | 'One' | `${'' | 'OneMinus'}${'Source' | 'Target'}${'Color' | 'Alpha'}`;

export interface Style {
  source?: Factor;
  target?: Factor;
  addsWholeAlpha?: boolean;
  isNearest?: boolean;
  repeats?: boolean;
  isGray?: boolean;
  fadesEdges?: boolean;
  leastAlpha?: number;
  testedBits?: number;
  wantedBits?: number;
  clearedBits?: number;
  flippedBits?: number;
}

export interface CanvasStep {
  color: number;
  x: number;
  y: number;
  width: number;
  height: number;
  /** Code points. */
  text?: Uint32Array;
  fontFile?: string;
  strokeWidth?: number;
  isBold?: boolean;
  isItalic?: boolean;
  isShaped?: boolean;
}

export type Content = { premultiplies?: boolean } & (
  | { file: string; bytes?: ArrayBuffer; base64?: string; textureBytes?: number }
  | { width: number; height: number; bytes?: ArrayBuffer | ArrayBufferView }
  | { width: number; height: number; steps: CanvasStep[] }
  | DrawList
);

/** `depth` counts the render textures that lie one within another in it. */
export type Texture = Content & { key: string; depth: number; hasAlphaBelow?: boolean; hasExponent?: boolean };

/** x, y, z, u, v, and red, green, blue and alpha from 0 to 255. */
export type Vertex = number[];

export interface Geometry {
  indices: ArrayLike<number>;
  vertexAt(index: number): Vertex;
  /** To the world, in OpenGL's order. Without it, the vertices are there already. */
  matrix?: number[];
}

export interface Look extends Style {
  texture?: Texture;
}

/** As in OpenGL, the corners of a triangle run anticlockwise on its front. */
export interface SolidLook extends Look, Pick<Solid, 'testsDepth' | 'writesDepth'> {
  hidesFront?: boolean;
  hidesBack?: boolean;
}

/** What a camera sees, and where it puts it. */
export interface View {
  viewProjection: readonly number[];
  /** From 0 to 1, from the bottom left. */
  rectangle: { x: number; y: number; width: number; height: number };
  /** From 0 to 255. Without it, what has been drawn stays. */
  clearColor?: number[];
  clearsDepth?: boolean;
}
