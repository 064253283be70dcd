// Joins the engine to the device's events, as Creator's adapter does.
(function () {
  'use strict';

  /** The node that each finger came down on. */
  const touched = new Map();

  function toWorld({ clientX, clientY }) {
    const scale = cc.view.getScaleX();
    return cc.v2(clientX / scale, (window.innerHeight - clientY) / scale);
  }

  // The scroll views around a node see its touches too, and take them over once they move.
  function sendTouch(type, touch) {
    const event = { getLocation: () => toWorld(touch), getID: () => touch.identifier };
    const node = touched.get(touch.identifier);
    let list = node;
    while (list && !list.getComponent(cc.ScrollView)) list = list.parent;
    if (list?.getComponent(cc.ScrollView).follow(type, event)) touched.set(touch.identifier, list);
    node?.emit(type, event);
  }

  // The topmost node that listens takes the touch, and keeps it until the finger lifts.
  jsb.onTouchStart = ([touch]) => {
    const takes = (node) => node.activeInHierarchy && node.listeners.touchend && node._hitTest(toWorld(touch));
    touched.set(touch.identifier, cc.director.getScene()?.descendants().reverse().find(takes));
    sendTouch('touchstart', touch);
  };
  jsb.onTouchMove = (touches) => touches.forEach((touch) => sendTouch('touchmove', touch));
  jsb.onTouchEnd = ([touch]) => {
    sendTouch(touched.get(touch.identifier)?._hitTest(toWorld(touch)) ? 'touchend' : 'touchcancel', touch);
    touched.delete(touch.identifier);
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
