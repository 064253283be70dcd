const savePath = () => `${jsb.fileUtils.getWritablePath()}progress.plist`;

function loadProgress() {
  const saved = jsb.fileUtils.isFileExist(savePath()) ? jsb.fileUtils.getValueMapFromFile(savePath()) : {};
  return { rounds: 0, coins: 0, ...saved };
}

function recordRound(coins) {
  const before = loadProgress();
  const after = { rounds: before.rounds + 1, coins: before.coins + coins };
  if (!jsb.fileUtils.writeValueMapToFile(after, savePath())) throw new Error('The progress could not be saved');
}

module.exports = { loadProgress, recordRound };
