// This game's own builtin. Like Creator's, it makes timers out of gameTick and takes over some native classes.
(function () {
  'use strict';

  jsb.fileUtils = jsb.FileUtils.getInstance();
  delete jsb.FileUtils;
  window.CanvasRenderingContext2D = jsb.CanvasRenderingContext2D;
  delete jsb.CanvasRenderingContext2D;
  window.localStorage = sys.localStorage;
  window.devicePixelRatio = jsb.Device.getDevicePixelRatio();

  const timers = new Map();
  let frameCallbacks = [];
  let lastId = 0;

  function addTimer(callback, delay, repeats) {
    timers.set(++lastId, { callback, delay, repeats, start: performance.now() });
    return lastId;
  }

  window.setTimeout = (callback, delay = 0) => addTimer(callback, delay, false);
  window.setInterval = (callback, delay = 0) => addTimer(callback, delay, true);
  window.clearTimeout = window.clearInterval = (id) => timers.delete(id);
  window.requestAnimationFrame = (callback) => frameCallbacks.push(callback);

  // As in Creator, a timer that throws stays registered and keeps the frame from running.
  window.gameTick = function (now) {
    for (const [id, timer] of [...timers]) {
      if (!timers.has(id) || now - timer.start < timer.delay) continue;
      timer.callback();
      if (timer.repeats) timer.start = now;
      else timers.delete(id);
    }
    const due = frameCallbacks;
    frameCallbacks = [];
    for (const callback of due) callback(now);
  };
})();
