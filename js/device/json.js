'use strict';
// `JSON` for Creator builds. Engines parse an asset straight after reading it, and may keep a failure to themselves, so
// this tells the host. Checking the file when it is read would wrongly fail a game that decrypts its own assets.

const JSON = require('native:JSON');

const ownParse = JSON.parse;

JSON.parse = function parse(text, reviver) {
  try {
    return ownParse(text, reviver);
  } catch (error) {
    if (reviver || typeof text !== 'string') throw error;
    const media = require('native:media');
    if (text && text === media.readLatestJsonFile()) media.refuseLatestJsonFile(String(error));
    // The stack is to begin in the game, as it does on a phone.
    /** @type {any} */ (Error).captureStackTrace(error, parse);
    throw error;
  }
};

exports.JSON = JSON;
