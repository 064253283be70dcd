window._CCSettings = {
  launchScene: 'Menu',
  rawAssets: { assets: { '10000000-0000-0000-0000-000000000000': ['logo.png', 0] } },
};
