// What the engine adds to the native Node, Scene and Camera: its own copies of their state, and the calls that keep those
// in step.
System.register([], (publish) => ({
  setters: [],
  execute() {
    const { Node, Scene, Camera } = jsb;
    const floats = new Float32Array(jsb.createExternalArrayBuffer(80));
    Node._setTempFloatArray(floats.buffer);

    /** Calls a native method that takes and gives its numbers in the shared floats. */
    function through(receiver, method, numbers, count) {
      floats.set(numbers);
      method.call(receiver);
      return [...floats.slice(0, count)];
    }

    class Vec3 {
      constructor(x = 0, y = 0, z = 0) {
        Object.assign(this, { x, y, z });
      }

      transformMat4(m) {
        const along = (row) => m[row] * this.x + m[row + 4] * this.y + m[row + 8] * this.z + m[row + 12];
        return new Vec3(along(0), along(1), along(2));
      }
    }

    function activate(node, isActive) {
      node._activeInHierarchy = isActive;
      for (const component of isActive ? node._components : []) component.wake();
      for (const child of node._children) if (child._active) activate(child, isActive);
    }

    const flag = (index) => ({
      get() {
        return this._bytes[index] !== 0;
      },
      set(value) {
        this._bytes[index] = Number(value);
      },
    });
    const answer = (method, count) => ({
      get() {
        return through(this, this[method], [], count);
      },
    });
    const nativePreDestroy = Node.prototype._onPreDestroy;

    Object.defineProperties(Node.prototype, {
      _activeInHierarchy: flag(0),
      activeInHierarchy: flag(0),
      _active: flag(1),
      active: { ...flag(1), set: Node.prototype.setActive },
      parent: { get: Node.prototype.getParent, set: Node.prototype.setParent },
      worldMatrix: answer('_getWorldMatrix', 16),
      worldRotation: answer('_getWorldRotation', 4),
      worldScale: answer('_getWorldScale', 3),
      eulerAngles: answer('_getEulerAngles', 3),
      forward: answer('_getForward', 3),
    });
    Object.assign(Node.prototype, {
      _ctor() {
        const buffer = this._initAndReturnSharedBuffer();
        Object.assign(this, { _words: new Int32Array(buffer), _bytes: new Uint8Array(buffer, 16), _uiProps: {} });
        Object.assign(this, { _components: [], _children: [], events: [], scene: null, layer: 1 });
        Object.assign(this, {
          children: this._children,
          position: [0, 0, 0],
          rotation: [0, 0, 0, 1],
          scale: [1, 1, 1],
        });
      },
      setPosition(...position) {
        this.position = through(this, this._setPosition, [3, ...position], 4).slice(1);
      },
      setScale(...scale) {
        this.scale = through(this, this._setScale, [3, ...scale], 4).slice(1);
      },
      setRotationFromEuler(...angles) {
        through(this, this._setRotationFromEuler, angles, 0);
      },
      rotate(rotation, space) {
        this.rotation = through(this, this._rotateForJS, [5, ...rotation, space], 4);
      },
      inverseTransformPoint(point) {
        return through(this, this._inverseTransformPoint, point, 3);
      },
      getSiblingIndex() {
        return this._words[3];
      },
      hearTransform() {
        this._words[0] |= 1;
        this._registerOnTransformChanged();
      },
      addComponent(Type, properties) {
        const component = Object.assign(new Type(), properties, { node: this });
        this._components.push(component);
        if (this._activeInHierarchy) component.wake();
        return component;
      },
      getComponent(Type) {
        return this._components.find((component) => component instanceof Type) ?? null;
      },
      destroy() {
        this._destroy();
        nativePreDestroy.call(this);
        for (const child of this._children) child.destroy();
        this.destruct();
        this._objFlags |= 1;
      },

      _onLocalPositionUpdated(...position) {
        this.position = position;
      },
      _onLocalRotationUpdated(...rotation) {
        this.rotation = rotation;
      },
      _onLocalScaleUpdated(...scale) {
        this.scale = scale;
      },
      _onLocalPositionRotationScaleUpdated(...all) {
        Object.assign(this, { position: all.slice(0, 3), rotation: all.slice(3, 7), scale: all.slice(7) });
      },
      _onTransformChanged(parts) {
        this.events.push(`transform ${parts}`);
      },
      _onParentChanged(old) {
        this.events.push(`left ${old?.name}`);
      },
      _onSiblingOrderChanged() {
        this.events.push('order');
      },
      _onChildAdded(child) {
        this._children.push(child);
      },
      _onChildRemoved(child) {
        this._children.splice(this._children.indexOf(child), 1);
      },
      _onSiblingIndexChanged(index) {
        const siblings = this.parent._children;
        siblings.splice(index, 0, ...siblings.splice(siblings.indexOf(this), 1));
      },
      _onSceneUpdated(scene) {
        this.scene = scene;
      },
      _onActiveNode(isActive) {
        activate(this, isActive);
      },
      _onReAttach() {},
    });

    Object.defineProperty(Scene.prototype, 'renderScene', { get: Scene.prototype.getRenderScene });
    const { worldToScreen, screenToWorld, screenPointToRay } = Camera.prototype;
    Object.assign(Camera.prototype, {
      worldToScreen(out, { x, y, z }) {
        return Object.assign(out, new Vec3(...through(this, worldToScreen, [x, y, z], 3)));
      },
      screenToWorld(out, { x, y, z = 0 }) {
        return Object.assign(out, new Vec3(...through(this, screenToWorld, [x, y, z], 3)));
      },
      screenPointToRay(x, y) {
        return through(this, screenPointToRay, [x, y], 6);
      },
    });

    publish({ Node, Scene, Vec3, activate });
  },
}));
