// What the tests of locators and of input share.

exports.addNode = function addNode(parent, name, properties, Component, settings) {
  const node = Object.assign(new cc.Node(name), { width: 100, height: 20 }, properties);
  (typeof parent === 'string' ? game.find(parent) : parent).addChild(node);
  if (Component) Object.assign(node.addComponent(Component), settings);
  return node;
};

exports.reasonOf = (failing) =>
  failing.then(
    () => 'it passed',
    (error) => error.message.split('\n')[0],
  );
