/** The first folder whose art the screen is tall enough for. */
exports.pickResolution = (resolutions, screenHeight) =>
  resolutions.find(({ minHeight }) => screenHeight >= minHeight).folder;

/** Reads a TexturePacker atlas, whose rectangles are written as "{{x,y},{width,height}}". */
exports.loadAtlas = (name) => {
  const path = jsb.fileUtils.fullPathForFilename(name);
  if (!path) throw new Error(`There is no atlas named ${name}`);

  const frames = Object.entries(jsb.fileUtils.getValueMapFromFile(path).frames).map(([frameName, { frame }]) => {
    const [x, y, width, height] = frame.match(/\d+/g).map(Number);
    return { name: frameName, x, y, width, height };
  });
  return { path, frames };
};
