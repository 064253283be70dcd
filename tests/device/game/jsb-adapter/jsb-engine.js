// Joins the engine to the device's events, as Creator's adapter does.
(function () {
  'use strict';

  let touched = null;

  function toWorld({ clientX, clientY }) {
    const scale = cc.view.getScaleX();
    return cc.v2(clientX / scale, (window.innerHeight - clientY) / scale);
  }

  function sendTouch(type, point) {
    touched?.emit(type, { getLocation: () => point });
  }

  // The topmost node that listens takes the touch, and keeps it until the finger lifts.
  jsb.onTouchStart = ([touch]) => {
    const point = toWorld(touch);
    const takes = (node) => node.activeInHierarchy && node.listeners.touchend && node._hitTest(point);
    touched = cc.director.getScene()?.descendants().reverse().find(takes);
    sendTouch('touchstart', point);
  };
  jsb.onTouchMove = ([touch]) => sendTouch('touchmove', toWorld(touch));
  jsb.onTouchEnd = ([touch]) => {
    const point = toWorld(touch);
    sendTouch(touched?._hitTest(point) ? 'touchend' : 'touchcancel', point);
    touched = null;
  };

  jsb.onKeyDown = (event) => cc.systemEvent.emit('keydown', event);
  jsb.onKeyUp = (event) => cc.systemEvent.emit('keyup', event);

  jsb.onTextInput = (event, text) => {
    const box = cc.EditBox.editing;
    if (!box) return;
    box.string = text;
    if (event !== 'complete') return;
    cc.EditBox.editing = null;
    jsb.hideInputBox();
    box.node.emit('editing-did-ended', box);
  };

  jsb.onPause = () => {
    cc.game.pause();
    cc.game.emit(cc.game.EVENT_HIDE);
  };
  jsb.onResume = () => {
    cc.game.resume();
    cc.game.emit(cc.game.EVENT_SHOW);
  };

  jsb.onError((location, message, stack) => console.error(location, message, stack));

  cc.game.restart = () => {
    cc.game.pause();
    __restartVM();
  };

  if (window.JavascriptJavaBridge) jsb.reflection = new window.JavascriptJavaBridge();
})();
