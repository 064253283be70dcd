'use strict';
// Calls between scripts and C++, beside a bare V8 callback and Node-API.

const { compare, run, sampleInTurns } = require('./measure.js');

const ROWS = [
  ['macro', '`SE_BIND_FUNC`, two numbers', 3],
  ['function', 'A sebind function, two numbers', 1.5],
  ['method', 'A sebind method, a number and a boolean', 1.5],
  ['get', 'Reading a sebind property', 1.5],
  ['set', 'Writing a sebind property', 1.5],
  ['fastFunction', 'The function, with `sebind::fast`', 1],
  ['fastMethod', 'The method, with `sebind::fast`', 1],
  ['inherited', 'The method, inherited', 1.5],
  ['string', 'A short string in and out', 2],
  ['new', '`new` of a bound class, and its collection', 2],
  ['callback', "C++ calls a script's function, under a script", 2],
  ['fromOutside', 'The same while no script runs', 2],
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
  for (const [key, work, share] of ROWS) {
    compare(work, times('jsb', key), 'A bare V8 callback', times('v8', key), { share });
    compare(work, times('jsb', key), 'Node-API', times('node', key), { speedUp: 1 });
  }
  compare('The method, inherited', times('jsb', 'inherited'), "Its own class's", times('jsb', 'method'), { share: 1.1 });
};
