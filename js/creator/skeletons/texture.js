'use strict';
// `middleware.Texture2D`: an atlas page, as the adapter describes it.

const { defineClass, keeping, split } = require('../../device/classes.js');

const PROPERTIES = split('realTexture realTextureIndex nativeTexture pixelsWide pixelsHigh');

exports.Texture2D = defineClass('Texture2D', {
  noOps: 'setTexParamCallback',
  methods: Object.fromEntries(PROPERTIES.map((name) => [`set${name[0].toUpperCase()}${name.slice(1)}`, keeping(name)])),
});
