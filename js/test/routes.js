'use strict';
// The functions with which tests stand in for servers. They live here, in the tests' context, so that they outlive a restart.

const host = require('./host.js');

/** As loaded in the context in which the game runs now. @returns {typeof import('../net/replies.js')} */
const replies = () => host.require('net/replies.js');
/** @returns {typeof import('../net/links.js')} */
const links = () => host.require('net/links.js');

/** A reply's function is known by its place here, from 1. @type {Function[]} */
const responders = [];
/** The latest first. @type {{pattern: string | RegExp, serve: Function}[]} */
const socketRoutes = [];

/** As for a reply, the query is ignored, and a final `*` stands for any rest. @type {(pattern: string | RegExp, url: string) => boolean} */
function matches(pattern, url) {
  if (typeof pattern !== 'string') return url.search(pattern) >= 0;
  const [wanted, given] = [pattern, url.split('?')[0]].map((text) => text.replace(/^(\w+:\/\/[^/*]+)$/, '$1/'));
  return wanted.endsWith('*') ? given.startsWith(wanted.replace(/\*+$/, '')) : given === wanted;
}

/** Tells the context in which the game runs now where to find them. */
function connect() {
  if (responders.length > 0) replies().setResponder((responder, request) => responders[responder - 1](request));
  if (socketRoutes.length === 0) return;
  host.require('device/system.js').connection.hasSocketRoutes = () => socketRoutes.length > 0;
  links().setRouter((url) => socketRoutes.find(({ pattern }) => matches(pattern, url))?.serve);
}

module.exports = { connect, replies, responders, socketRoutes };
