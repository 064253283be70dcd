// A small game that reads its config and art from the package, plays one round, and saves.
const { loadAtlas, pickResolution } = requireModule('src/art.js');
const { loadProgress, recordRound } = requireModule('src/progress.js');

const config = JSON.parse(jsb.fileUtils.getStringFromFile('config.json'));
console.log(config.title);

jsb.fileUtils.addSearchPath('res');
jsb.fileUtils.setSearchResolutionsOrder([pickResolution(config.resolutions, config.screenHeight)]);

const hero = loadAtlas('hero.plist');
console.log(`${hero.path}: ${hero.frames.length} frames of ${hero.frames[0].width}x${hero.frames[0].height}`);

let coins = 0;
const collecting = setInterval(() => coins++, config.secondsPerCoin * 1000);

setTimeout(() => {
  clearInterval(collecting);
  recordRound(coins);
  const progress = loadProgress();
  console.log(`Round ${progress.rounds}: ${coins} coins, ${progress.coins} saved in all`);
}, config.roundSeconds * 1000);
