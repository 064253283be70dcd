System.register('chunks:///_virtual/main', ['cc'], () => {
  let engine;
  return {
    setters: [(module) => (engine = module)],
    execute() {
      const { Button, Component, Label, director, js, native } = engine;

      class Menu extends Component {
        onLoad() {
          const title = this.node.getChildByName('Title').getComponent(Label);
          this.node.getChildByName('Play').getComponent(Button).onClick = () => director.loadScene('Level1');
          this.node.getChildByName('Shop').getComponent(Button).onClick = () => {
            native.bridge.onNative = (name, argument) => (title.string = `${name} ${argument}`);
            native.bridge.sendToNative('buy', 'coins');
          };
        }
      }
      js.setClassName('Menu', Menu);
    },
  };
});
