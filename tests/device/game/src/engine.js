// A tiny engine with the names of Creator's: scenes, nodes, components and a director.
// World positions are design pixels from the bottom left. The design height fills the screen.
(function () {
  'use strict';

  const DESIGN_HEIGHT = 360;
  const scale = window.innerHeight / DESIGN_HEIGHT;
  const visible = { width: window.innerWidth / scale, height: DESIGN_HEIGHT };
  const v2 = (x = 0, y = 0) => ({ x, y });

  class EventTarget {
    listeners = {};

    on(type, listener) {
      (this.listeners[type] ??= []).push(listener);
    }

    hasEventListener(type) {
      return type in this.listeners;
    }

    emit(type, ...args) {
      for (const listener of this.listeners[type] ?? []) listener(...args);
    }
  }

  class Node extends EventTarget {
    static EventType = { TOUCH_END: 'touchend' };
    opacity = 255;
    x = 0;
    y = 0;
    width = 0;
    height = 0;
    anchorX = 0.5;
    anchorY = 0.5;
    active = true;
    isValid = true;
    parent = null;
    children = [];
    _components = [];

    constructor(name) {
      super();
      this.name = name;
    }

    get activeInHierarchy() {
      return this.active && (this.parent ? this.parent.activeInHierarchy : this === cc.director.getScene());
    }

    addChild(child) {
      child.parent = this;
      this.children.push(child);
    }

    getChildByName(name) {
      return this.children.find((child) => child.name === name) ?? null;
    }

    addComponent(Type) {
      const component = Object.assign(new Type(), { node: this });
      this._components.push(component);
      return component;
    }

    getComponent(type) {
      const Type = typeof type === 'string' ? cc.components[type] : type;
      return this._components.find((component) => component instanceof Type) ?? null;
    }

    getComponentsInChildren(Type) {
      return [].concat(...this.descendants().map((node) => node.getComponent(Type) ?? []));
    }

    descendants() {
      return [this, ...[].concat(...this.children.map((child) => child.descendants()))];
    }

    convertToWorldSpaceAR(point) {
      const inParent = v2(point.x + this.x, point.y + this.y);
      return this.parent ? this.parent.convertToWorldSpaceAR(inParent) : inParent;
    }

    getBoundingBoxToWorld() {
      const { width, height } = this;
      return { ...this.convertToWorldSpaceAR(v2(-width * this.anchorX, -height * this.anchorY)), width, height };
    }

    _hitTest(point) {
      const { x, y, width, height } = this.getBoundingBoxToWorld();
      return point.x >= x && point.x <= x + width && point.y >= y && point.y <= y + height;
    }
  }

  class Scene extends Node {}

  class Canvas {
    onLoad() {
      Object.assign(this.node, visible, v2(visible.width / 2, visible.height / 2));
    }
  }

  class Label {
    string = '';

    onLoad() {
      const context = new window.CanvasRenderingContext2D(1, 1);
      context.font = '20px Arial';
      Object.assign(this.node, { width: context.measureText(this.string).width, height: 20 });
    }
  }

  class RichText {}
  class Mask {}

  class Sprite {
    onLoad() {
      jsb.loadImage(this.image, ({ width, height, errorMsg }) => {
        if (errorMsg) console.error(errorMsg);
        else Object.assign(this.node, { width, height });
      });
    }
  }

  class Button {
    enabled = true;
    interactable = true;

    onLoad() {
      this.node.on('touchend', () => this.interactable && this.node.emit('click', this));
    }
  }

  class Toggle extends Button {
    isChecked = false;

    onLoad() {
      this.node.on('touchend', () => (this.isChecked = !this.isChecked));
    }
  }

  class ScrollView {
    vertical = true;

    /** Gives whether the touch has become a drag. */
    follow(type, event) {
      const { y } = event.getLocation();
      if (type === 'touchmove') this.content.y += y - this.lastY;
      this.lastY = y;
      return type === 'touchmove';
    }
  }

  class EditBox {
    string = '';

    onLoad() {
      this.node.on('touchend', () => {
        EditBox.editing = this;
        jsb.showInputBox({ defaultValue: this.string });
      });
    }
  }

  function buildNode({ name, children = [], components = {}, ...properties }, Type = Node) {
    const node = Object.assign(new Type(name), properties);
    for (const [type, settings] of Object.entries(components)) {
      Object.assign(node.addComponent(cc.components[type]), settings);
    }
    for (const child of children) node.addChild(buildNode(child));
    return node;
  }

  class Director extends EventTarget {
    static EVENT_AFTER_SCENE_LAUNCH = 'director_after_scene_launch';
    #scene = null;
    #frames = 0;

    getScene() {
      return this.#scene;
    }

    getTotalFrames() {
      return this.#frames;
    }

    loadScene(name) {
      setTimeout(() => {
        const description = JSON.parse(jsb.fileUtils.getStringFromFile(`res/scenes/${name}.json`));
        this.runSceneImmediate(buildNode(description, Scene));
      });
    }

    runSceneImmediate(scene) {
      this.#scene = scene;
      this.#invoke('onLoad');
      this.emit(Director.EVENT_AFTER_SCENE_LAUNCH, scene);
    }

    mainLoop() {
      this.#invoke('update');
      this.#frames++;
    }

    #invoke(method) {
      for (const node of this.#scene?.descendants() ?? []) {
        if (node.activeInHierarchy) node._components.forEach((component) => component[method]?.());
      }
    }
  }

  class Game extends EventTarget {
    EVENT_HIDE = 'game_on_hide';
    EVENT_SHOW = 'game_on_show';
    #paused = false;

    run(onStart) {
      const frame = () => {
        requestAnimationFrame(frame);
        if (!this.#paused) cc.director.mainLoop();
      };
      requestAnimationFrame(frame);
      onStart();
    }

    pause() {
      this.#paused = true;
    }

    resume() {
      this.#paused = false;
    }

    isPaused() {
      return this.#paused;
    }
  }

  const camera = { getWorldToScreenPoint: (point) => point };

  window.cc = {
    ENGINE_VERSION: '2.4.0-tiny',
    ...{ Button, Canvas, Director, EditBox, Label, Mask, Node, RichText, Scene, ScrollView, Sprite, Toggle, v2 },
    components: { Button, Canvas, EditBox, Label, Sprite },
    Camera: { main: camera, findCamera: () => camera },
    director: new Director(),
    game: new Game(),
    systemEvent: new EventTarget(),
    macro: { KEY: { back: 6, enter: 13, escape: 27, space: 32, left: 37, up: 38, right: 39, down: 40, a: 65 } },
    sys: { os: window.__getOS(), language: window.__getCurrentLanguage(), localStorage },
    view: {
      getScaleX: () => scale,
      getScaleY: () => scale,
      getDevicePixelRatio: () => window.devicePixelRatio,
      getVisibleSize: () => visible,
      getFrameSize: () => ({ width: window.innerWidth, height: window.innerHeight }),
      getViewportRect: () => ({ x: 0, y: 0, width: window.innerWidth, height: window.innerHeight }),
    },
    find: (path, from = cc.director.getScene()) =>
      path.split('/').reduce((node, name) => (name ? (node?.getChildByName(name) ?? null) : node), from),
  };
})();
