// All that the rest of jsb may know of a game engine. Each generation of Creator answers it in its own folder.

/** One of the engine's own objects. Only an Engine may look inside it. */
export type Node = { readonly opaque: 'node' };
export type Component = { readonly opaque: 'component' };

/** In window pixels from the top left, unless it is said otherwise. */
export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

/** What a node is to a player. A blocker keeps touches from whatever lies behind it. */
export type Role = 'button' | 'blocker' | 'video' | 'web view' | 'mask' | 'rich text' | 'edit box';

/** A scroll view or a page view. */
export interface Scroller {
  /** The node that it moves. */
  content: Node;
  axes: ('x' | 'y')[];
  hasPages: boolean;
}

/** A text as it is set, in its node's own units. */
export interface Lettering {
  /** Without markup. */
  text: string;
  font: {
    /** Nothing for a system font. */
    name?: string;
    size: number;
    /** Whether a phone would draw the letter. */
    shows(letter: string): boolean;
    widthOf(text: string): number;
  };
  /** The room outside which nothing is drawn. `left` and `above` are the shares of any spare room that lie there. */
  frame?: { width: number; height: number; lineHeight: number; wraps: boolean; left: number; above: number };
}

export interface Engine {
  generation: 2 | 3;
  version(): string;
  /** The engine's own count, which stands still while the game is paused or stuck. */
  frameCount(): number;
  /** The root node of the running scene. */
  scene(): Node | undefined;

  isNode(value: unknown): value is Node;
  /** The node itself, or the node of a component. */
  nodeOf(value: unknown): Node | undefined;
  name(node: Node): string;
  parent(node: Node): Node | undefined;
  children(node: Node): Node[];
  /** The node's own switch. */
  isActive(node: Node): boolean;
  /** Whether it is in the running scene, and it and all its ancestors are active. */
  isActiveInScene(node: Node): boolean;
  isDestroyed(node: Node): boolean;

  components(node: Node): Component[];
  /** The name that the component's class is registered under, or ''. */
  className(component: Component): string;
  hasRole(node: Node, role: Role): boolean;
  /** That of its label, rich text or edit box. */
  text(node: Node): string | undefined;
  /** What its label, rich text or edit box draws. Nothing for a label that is a part of the other two. */
  lettering(node: Node): Lettering | undefined;
  /** What its edit box shows while it is empty. */
  placeholder(node: Node): string | undefined;
  /** The node's own, from 0 to 1. It applies to all below it too. */
  opacity(node: Node): number;
  /** Whether its button, slider or edit box reacts. Nothing if it has none. */
  isInteractable(node: Node): boolean | undefined;
  /** Nothing if it has no toggle. */
  isChecked(node: Node): boolean | undefined;
  /** The text of its edit box, or the progress of its slider. */
  value(node: Node): string | undefined;
  scroller(node: Node): Scroller | undefined;
  /** Whether it listens to touches, and keeps them from what lies behind it. */
  takesTouches(node: Node): boolean;

  /** The upright box around the node on the screen. */
  bounds(node: Node): Box;
  centre(node: Node): Point;
  /** Whether a touch at the point lies within the node, by the engine's own test. */
  hitTest(node: Node, point: Point): boolean;
  /** From the coordinates that the game's touch handlers see. */
  toWindow(location: Point): Point;
  keyCode(name: string): number | undefined;
  /** The engine's module, under the name by which a game's scripts import it. Its global may have only a part of it. */
  moduleApi?(): Record<string, unknown> | undefined;
  /** Once, imports that module, and gives the global a prototype that is made from it. */
  completeGlobal?(makeFallback: (api: Record<string, unknown>) => object): Promise<void>;
}

/** What the explorer may know besides. js/creator/senses.js answers it for every generation. */
export interface Senses {
  /** Touches count even if the node lets them through. */
  listensFor(node: Node, input: 'touches' | 'drags' | 'clicks' | 'pointing' | 'wheel'): boolean;
  /** False if it cannot be told. */
  hearsKeys(): boolean;
  isEnginesClass(name: string): boolean;
  /** Whether its class is not one of the engine's. */
  isGamesOwn(component: Component): boolean;
  /** It runs no getter. */
  fieldsOf(component: Component): [name: string, value: unknown][];
  /** Within its parent, in the design's units. */
  placeOf(node: Node): Point;
  /** The same for two nodes that show one picture, and '' for none. */
  artOf(node: Node): string;
  /** Those that a script speaks of: "keys", "key NAME", "tilt" and "fingers". */
  inputsNamedIn(source: string): string[];
}

/** What a game costs at one moment. */
export interface Stats {
  /** In the running scene, its own node and the inactive ones included. */
  nodes: number;
  /** What a phone would draw in one frame, over all cameras, from the geometry as the last frame left it. */
  drawCalls: number;
  triangles: number;
  /** On the GPU, with mipmaps. A texture counts from its upload until it is destroyed. */
  textureBytes: number;
  /** The objects and buffers that the game's scripts keep alive. It alone does not repeat exactly. */
  heapBytes: number;
  /**
   * Those of the scene's nodes and of the engine's global objects, the scheduler's updates and timers, and the
   * intervals that have been set since listeners were first counted in this boot.
   */
  listeners: number;
}

/** js/creator/costs/index.js answers it for every generation. Asking changes nothing that a game can tell. */
export interface Costs {
  /** The dearer figures are 0 unless they are chosen. `heap` takes a full collection of garbage. */
  measure(choice: { draws?: boolean; heap?: boolean; listeners?: boolean }): Stats;
  /** The branches of the scene, or the textures, that a figure is made of, the largest first. */
  partsOf(figure: keyof Stats): { name: string; amount: number }[];
}
