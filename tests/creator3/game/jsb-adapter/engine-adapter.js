cc.game.restart = () => __restartVM();
jsb.onError((place, message, stack) => console.error(place, message, stack));
globalThis.middleware.MiddlewareManager.getInstance();
