// The components of Tiny Quest. The smith has a fault, for `jsb explore` to find.

cc.game._sceneInfos = ['Menu', 'Village', 'Forest', 'Settings', 'Ending'].map((name) => ({ url: `${name}.fire` }));

const player = { coins: 5, weapon: null };

cc.components.Panel = class Panel {
  onLoad() {
    window.art.show(this.node, undefined, { color: parseInt(`ff${this.color.match(/\w\w/g).reverse().join('')}`, 16) });
  }
};

/** A button with a caption, which loads a scene, opens or closes a dialog, or calls one of the methods below. */
cc.components.Choice = class Choice extends cc.Button {
  onLoad() {
    Object.assign(this.node, { width: 170, height: 44 });
    super.onLoad();
    const caption = new cc.Node('Caption');
    caption.addComponent(cc.Label).string = this.node.name;
    this.node.addChild(caption);
    this.node.on('click', () => {
      if (this.loads) cc.director.loadScene(this.loads);
      if (this.calls) this[this.calls]();
      if (!this.toggles) return;
      const dialog = cc.find(this.toggles);
      dialog.active = !dialog.active;
    });
  }

  gather() {
    player.coins += 1;
  }

  sharpen() {
    player.weapon.damage += 1;
  }
};

/** Takes the touches that would reach what lies behind it. */
cc.components.Dialog = class Dialog {
  onLoad() {
    this.node.on('touchend', () => {});
    Promise.resolve().then(() => (this.node.active = false)); // Once its children have loaded.
  }
};
