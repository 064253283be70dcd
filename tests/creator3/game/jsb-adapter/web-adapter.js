// Like Creator's, it builds a window on `jsb.window`, and then copies that to the global object.
(function () {
  const timers = new Map();
  let frameCallbacks = [];
  let lastId = 0;

  Object.assign(jsb.window, {
    window: globalThis,
    orientation: jsb.Device.getDeviceOrientation(),
    requestAnimationFrame: (callback) => frameCallbacks.push(callback),
    setTimeout: (callback, delay = 0) => (timers.set(++lastId, { callback, due: performance.now() + delay }), lastId),
    clearTimeout: (id) => timers.delete(id),
    gameTick(now) {
      for (const [id, { callback, due }] of [...timers]) if (due <= now && timers.delete(id)) callback();
      const callbacks = frameCallbacks;
      frameCallbacks = [];
      for (const callback of callbacks) callback(now);
    },
  });
  for (const [name, value] of Object.entries(jsb.window)) globalThis[name] ??= value;

  jsb.fileUtils = jsb.FileUtils.getInstance();
  delete jsb.FileUtils;
})();
