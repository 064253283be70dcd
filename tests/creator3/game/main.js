// A small game in the shape of a Creator 3.8 build. Its engine is its own, and stands on the same native classes.
window.self = window;
require('src/system.bundle.js');

System.importMap = JSON.parse(jsb.fileUtils.getStringFromFile('src/import-map.json')).imports;
System.import('cc')
  .then((engine) => {
    require('jsb-adapter/engine-adapter.js');
    return engine.game.start('src/settings.json');
  })
  .catch((error) => console.error(error.toString()));
