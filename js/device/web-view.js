'use strict';
// `jsb.WebView`. A page is asked for as any other URL is, and nothing in it runs.

const loop = require('native:loop');
const network = require('native:network');
const { callHandler } = require('../net/handlers.js');
const { actingOn, defineClass } = require('./classes.js');
const { recorded } = require('./recorder.js');

/** @type {Set<Page>} */
const pages = new Set();

class Page {
  url = '';
  /** @type {Record<string, Function | undefined>} */
  listeners = {};
  #request = 0;

  /** @param {unknown} view */
  constructor(view) {
    this.view = view;
  }

  /** A page with an error status is shown too, so only a lost connection fails. @param {string} url */
  load(url) {
    this.abandon();
    this.url = url;
    pages.add(this);
    if (!/^https?:/i.test(url)) return void loop.schedule(() => this.finish(), 0);
    this.#request = network.send('GET', url, [], '', 0, true, (result) =>
      'failure' in result ? this.fail() : this.finish(),
    );
  }

  abandon() {
    network.abort(this.#request);
  }

  finish() {
    this.#tell('finish');
  }

  fail() {
    this.#tell('fail');
  }

  /** @param {string} outcome */
  #tell(outcome) {
    this.abandon();
    callHandler(this.listeners[outcome], undefined, this.view, this.url);
  }
}

const acting = actingOn((view) => new Page(view));

/** @type {import('./classes.js').NativeClass} */
const WebView = defineClass('WebView', {
  statics: { create: () => new WebView() },
  noOps: `setOnShouldStartLoading setOnJSCallback setJavascriptInterfaceScheme setVisible setFrame setBounces
    setScalesPageToFit setBackgroundTransparent goBack goForward`,
  methods: {
    setOnDidFinishLoading: acting((page, listener) => void (page.listeners.finish = listener)),
    setOnDidFailLoading: acting((page, listener) => void (page.listeners.fail = listener)),
    loadURL: acting((page, url) => page.load(String(url))),
    loadFile: acting((page, path) => page.load(String(path))),
    loadHTMLString: acting((page) => page.load('about:blank')),
    loadData: acting((page) => page.load('about:blank')),
    reload: acting((page) => page.load(page.url)),
    stopLoading: acting((page) => page.abandon()),
    evaluateJS: recorded('jsb.WebView.evaluateJS'),
    canGoBack: () => false,
    canGoForward: () => false,
    destroy: acting((page) => {
      page.abandon();
      page.listeners = {};
      pages.delete(page);
    }),
  },
});

/** What a test may finish or fail. */
module.exports = { WebView, underWay: () => [...pages] };
