window._CCSettings = { launchScene: 'Menu' };
