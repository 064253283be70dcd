'use strict';
// The bridges to Java and Objective-C. A call is recorded as CLASS.METHOD.

const { error, warn } = require('native:log');
const { os } = require('native:profile');
const { defineClass } = require('./classes.js');
const { record, replies } = require('./recorder.js');

/** @type {Record<string, unknown>} */
const JAVA_DEFAULTS = { Z: false, I: 0, J: 0, F: 0, 'Ljava/lang/String;': '' };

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

/**
 * A phone logs such a call, and does not make it.
 * @param {string} name
 * @param {string | false | undefined} fault
 */
function isRefused(name, fault) {
  if (fault) error(`jsb.reflection: a phone refuses the call of ${name}, since ${fault}`);
  return Boolean(fault);
}

const JAVA_TYPE = /[IJFZ]|Ljava\/lang\/String;/g;
const JAVA_SIGNATURE = new RegExp(`^\\(((?:${JAVA_TYPE.source})*)\\)(?:V|${JAVA_TYPE.source})$`);

/** With no arguments at all, a phone does not count them. @type {(signature: unknown, count: number) => string | false} */
function faultOfJavaCall(signature, count) {
  if (typeof signature !== 'string') return 'it has no signature';
  const parameters = JAVA_SIGNATURE.exec(signature)?.[1];
  if (parameters === undefined)
    return `its signature ${signature} is not made of I, J, F, Z and Ljava/lang/String; alone`;
  const wanted = parameters.match(JAVA_TYPE)?.length ?? 0;
  return count > 0 && count !== wanted && `its signature ${signature} does not take ${count} arguments`;
}

const JavascriptJavaBridge = defineClass('JavascriptJavaBridge', {
  methods: {
    callStaticMethod(className, method, signature, ...args) {
      const name = `${className}.${method}`;
      if (isRefused(name, faultOfJavaCall(signature, args.length))) return undefined;
      const fallback = JAVA_DEFAULTS[String(signature).split(')')[1]];
      if (fallback !== undefined && !replies.has(name)) warnOfMadeUpResult(name, fallback);
      return record(name, args, fallback);
    },
  },
});

const JavaScriptObjCBridge = defineClass('JavaScriptObjCBridge', {
  methods: {
    callStaticMethod(className, selector, ...args) {
      const name = `${className}.${selector}`;
      const isMiscounted = String(selector).split(':').length - 1 !== args.length;
      return isRefused(name, isMiscounted && `its selector does not take ${args.length} arguments`)
        ? undefined
        : record(name, args);
    },
  },
});

const Bridge = os === 'Android' ? JavascriptJavaBridge : JavaScriptObjCBridge;

module.exports = { JavascriptJavaBridge, JavaScriptObjCBridge, reflection: new Bridge() };
