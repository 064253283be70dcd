// A small game in the shape of a Creator build, for jsb's tests: a menu and one level.
require('src/settings.js');
require('src/engine.js');
require('jsb-adapter/jsb-engine.js');
require('src/project.js');

cc.game.run(() => cc.director.loadScene(window._CCSettings.launchScene));
