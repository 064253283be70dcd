'use strict';
// The bridges to Java and Objective-C. A call is recorded as CLASS.METHOD.

const { error, reportRefusal, warn } = require('native:log');
const { findJavaLack, isCreatorFrom, os } = require('native:profile');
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

/** @type {(name: string, fault: string) => string} */
const describeRefusal = (name, fault) => `jsb.reflection: a phone refuses the call of ${name}, since ${fault}`;

/** A phone logs such a call, and does not make it. @type {(name: string, fault: string) => undefined} */
const refuse = (name, fault) => void error(describeRefusal(name, fault));

/** Creator 3 throws when Java cannot find the method, so a game may catch that. @type {typeof refuse} */
function refuseLookup(name, fault) {
  if (isCreatorFrom('3')) throw new Error(describeRefusal(name, fault));
  return refuse(name, fault);
}

/** A game that catches this has still lost what the method was to do. @type {typeof refuse} */
function refuseLostMethod(name, lack) {
  const message = describeRefusal(name, lack);
  reportRefusal(message);
  if (isCreatorFrom('3')) throw new Error(message);
  return undefined;
}

const JAVA_TYPE = /[IJFZ]|Ljava\/lang\/String;/g;
const JAVA_SIGNATURE = new RegExp(`^\\(((?:${JAVA_TYPE.source})*)\\)(?:V|${JAVA_TYPE.source})$`);

const JavascriptJavaBridge = defineClass('JavascriptJavaBridge', {
  methods: {
    callStaticMethod(className, method, signature, ...args) {
      const name = `${className}.${method}`;
      if (typeof signature !== 'string') return refuse(name, 'it has no signature');
      const parameters = JAVA_SIGNATURE.exec(signature)?.[1];
      if (parameters === undefined)
        return refuseLookup(name, `its signature ${signature} is not made of I, J, F, Z and Ljava/lang/String; alone`);
      const lack = findJavaLack(String(className), String(method), signature);
      if (lack) return refuseLostMethod(name, lack);
      // With no arguments at all, a phone does not count them.
      if (args.length > 0 && args.length !== (parameters.match(JAVA_TYPE)?.length ?? 0))
        return refuse(name, `its signature ${signature} does not take ${args.length} arguments`);
      const fallback = JAVA_DEFAULTS[signature.split(')')[1]];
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
      return isMiscounted ? refuse(name, `its selector does not take ${args.length} arguments`) : record(name, args);
    },
  },
});

const { callStaticMethod } = JavascriptJavaBridge.prototype;

/** A prelude that answers for Java must not hide a method that the app lacks. Call it after the preludes. */
function guardStandIn() {
  const prototype = /** @type {any} */ (globalThis).JavascriptJavaBridge?.prototype;
  const standIn = prototype?.callStaticMethod;
  if (typeof standIn !== 'function' || standIn === callStaticMethod) return;
  prototype.callStaticMethod = new Proxy(standIn, {
    apply(_standIn, bridge, given) {
      const [className, method, signature] = [0, 1, 2].map((at) => String(given[at]));
      const lack = JAVA_SIGNATURE.test(signature) && findJavaLack(className, method, signature);
      return lack ? refuseLostMethod(`${className}.${method}`, lack) : Reflect.apply(standIn, bridge, given);
    },
  });
}

const Bridge = os === 'Android' ? JavascriptJavaBridge : JavaScriptObjCBridge;

module.exports = { JavascriptJavaBridge, JavaScriptObjCBridge, guardStandIn, reflection: new Bridge() };
