'use strict';
// `middleware.Texture2D`: an atlas page, as the adapter describes it.

const { defineClass, split } = require('../../device/classes.js');

/** @param {string} name */
const keeping = (name) => [
  `set${name}`,
  /** @this {any} @param {unknown} value */
  function (value) {
    this[name[0].toLowerCase() + name.slice(1)] = value;
  },
];

exports.Texture2D = defineClass('Texture2D', {
  noOps: 'setTexParamCallback',
  methods: Object.fromEntries(split('RealTexture RealTextureIndex NativeTexture PixelsWide PixelsHigh').map(keeping)),
});
