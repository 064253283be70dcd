'use strict';
// The bridges to Java and Objective-C. A call is recorded as CLASS.METHOD.

const { warn } = require('native:log');
const { os } = require('native:profile');
const { defineClass } = require('./classes.js');
const { hasReply, record } = require('./recorder.js');

/** @type {Record<string, unknown>} */
const JAVA_DEFAULTS = { Z: false, I: 0, J: 0, F: 0, D: 0, 'Ljava/lang/String;': '' };

/** @type {Set<string>} */
const warnedOf = new Set();

/**
 * A game may well trip over such a result later, with an error that does not point here.
 * @param {string} name
 * @param {unknown} result
 */
function warnOfMadeUpResult(name, result) {
  if (warnedOf.has(name)) return;
  warnedOf.add(name);
  warn(`jsb.reflection: ${name} gave ${JSON.stringify(result)}, since no Java runs here; a --prelude can answer it`);
}

const JavascriptJavaBridge = defineClass('JavascriptJavaBridge', {
  methods: {
    callStaticMethod(className, method, signature, ...args) {
      const name = `${className}.${method}`;
      const fallback = JAVA_DEFAULTS[String(signature).split(')')[1]];
      if (fallback !== undefined && !hasReply(name)) warnOfMadeUpResult(name, fallback);
      return record(name, args, fallback);
    },
  },
});

const JavaScriptObjCBridge = defineClass('JavaScriptObjCBridge', {
  methods: { callStaticMethod: (className, selector, ...args) => record(`${className}.${selector}`, args) },
});

const Bridge = os === 'Android' ? JavascriptJavaBridge : JavaScriptObjCBridge;

module.exports = { JavascriptJavaBridge, JavaScriptObjCBridge, reflection: new Bridge() };
