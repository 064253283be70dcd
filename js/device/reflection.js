'use strict';
// The bridges to Java and Objective-C. A call is recorded as CLASS.METHOD.

const { os } = require('native:profile');
const { defineClass } = require('./classes.js');
const { record } = require('./recorder.js');

/** @type {Record<string, unknown>} */
const JAVA_DEFAULTS = { Z: false, I: 0, J: 0, F: 0, D: 0, 'Ljava/lang/String;': '' };

const JavascriptJavaBridge = defineClass('JavascriptJavaBridge', {
  methods: {
    callStaticMethod(className, method, signature, ...args) {
      const returnType = String(signature).split(')')[1];
      return record(`${className}.${method}`, args, JAVA_DEFAULTS[returnType]);
    },
  },
});

const JavaScriptObjCBridge = defineClass('JavaScriptObjCBridge', {
  methods: { callStaticMethod: (className, selector, ...args) => record(`${className}.${selector}`, args) },
});

const Bridge = os === 'Android' ? JavascriptJavaBridge : JavaScriptObjCBridge;

module.exports = { JavascriptJavaBridge, JavaScriptObjCBridge, reflection: new Bridge() };
