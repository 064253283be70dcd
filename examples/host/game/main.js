setTimeout(() => {
  console.log(`Hello from ${jsb.fileUtils.fullPathForFilename('main.js')}, ${Math.round(performance.now())} ms later`);
}, 1000);
