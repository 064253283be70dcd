// The game's own components.

cc.components.Menu = class {
  coins = 0;

  onLoad() {
    localStorage.setItem('launches', Number(localStorage.getItem('launches')) + 1);
    cc.find('Play', this.node).on('click', () => cc.director.loadScene('Level1'));
    cc.find('Shop', this.node).on('click', () => this.buyCoins());
  }

  buyCoins() {
    const paid = jsb.reflection.callStaticMethod('com/example/Shop', 'buy', '(Ljava/lang/String;)Z', 'coins');
    if (paid) this.coins += 100;
  }
};

cc.components.Level = class {
  frames = 0;
  keys = [];
  pauses = 0;
  swipe = null;

  onLoad() {
    let start;
    this.node.on('touchstart', (event) => (start = event.getLocation()));
    this.node.on('touchend', (event) => {
      const end = event.getLocation();
      this.swipe = cc.v2(end.x - start.x, end.y - start.y);
    });
    cc.systemEvent.on('keydown', ({ keyCode }) => this.keys.push(keyCode));
    cc.game.on(cc.game.EVENT_HIDE, () => this.pauses++);
    cc.find('Back', this.node).on('click', () => cc.director.loadScene('Menu'));
  }

  update() {
    this.frames++;
  }
};
