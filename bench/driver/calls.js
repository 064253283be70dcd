'use strict';
// Calls between scripts and C++, beside a bare V8 callback and Node-API.

const { compare, run, sampleInTurns } = require('./measure.js');

const ROWS = [
  ['macro', '`SE_BIND_FUNC`, two numbers'],
  ['function', 'A sebind function, two numbers'],
  ['method', 'A sebind method, a number and a boolean'],
  ['get', 'Reading a sebind property'],
  ['set', 'Writing a sebind property'],
  ['fastFunction', 'The function, with `sebind::fast`'],
  ['fastMethod', 'The method, with `sebind::fast`'],
  ['inherited', 'The method, inherited'],
  ['string', 'A short string in and out'],
  ['new', '`new` of a bound class, and its collection'],
  ['callback', "C++ calls a script's function, under a script"],
  ['fromOutside', 'The same while no script runs'],
];

const IN_NODE = `
  const native = require(process.argv[1]);
  require(process.argv[2]);
  console.log(measure(native, native.timeCallbackFromOutside(increment)));`;

exports.calls = ({ build, checkout, rounds }) => {
  const script = `${checkout}/bench/calls/measure.js`;
  const programs = `${build}/bench/calls/bench_calls`;
  const samples = sampleInTurns(rounds > 1 ? 3 * rounds : 1, {
    jsb: () => JSON.parse(run([`${programs}_jsb`, script])),
    v8: () => JSON.parse(run([`${programs}_v8`, script])),
    node: () => JSON.parse(run([`${programs}_node`, '-e', IN_NODE, `${programs}_addon.node`, script])),
  });
  const times = (contender, key) => samples[contender].map((nanoseconds) => nanoseconds[key] / 1e6);
  for (const [key, work] of ROWS) {
    compare(work, times('jsb', key), 'A bare V8 callback', times('v8', key));
    compare(work, times('jsb', key), 'Node-API', times('node', key));
  }
  compare('The method, inherited', times('jsb', 'inherited'), "Its own class's", times('jsb', 'method'));
};
