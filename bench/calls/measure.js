'use strict';
// Times the calls of one contender. `native` is what it binds, and `fromOutside` its time for calling `increment`
// while no script runs. The result is JSON: nanoseconds for each kind of call.

const BATCHES = 12;

globalThis.increment = (number) => number + 1;

globalThis.measure = (native, fromOutside) => {
  /** Each statement gets a function of its own, so that V8 optimises it alone. `result` must end as `expected`. */
  const time = (statement, expected, calls = 200_000) => {
    const batch = new Function(
      'native',
      'counter',
      'named',
      'calls',
      `let result; for (let i = 0; i < calls; i++) { ${statement} } return result;`,
    );
    let least = Infinity;
    for (let round = 0; round < BATCHES; round++) {
      const [counter, named] = (time.instances ??= [new native.Counter(), new native.NamedCounter()]);
      counter.total = named.total = 0;
      const start = native.nanoseconds();
      const result = batch(native, counter, named, calls);
      least = Math.min(least, (native.nanoseconds() - start) / calls);
      if (result !== expected) throw new Error(`${statement} gave ${result}, not ${expected}`);
    }
    return least;
  };

  // A new object costs its collection too, which falls on some batches alone.
  const timeNew = (calls = 1_000_000) => {
    const start = native.nanoseconds();
    for (let i = 0; i < calls; i++) new native.Counter();
    return (native.nanoseconds() - start) / calls;
  };

  return JSON.stringify({
    macro: time('result = native.addWithMacro(i, 0.5)', 199_999.5),
    function: time('result = native.add(i, 0.5)', 199_999.5),
    fastFunction: time('result = native.addFast(i, 0.5)', 199_999.5),
    method: time('result = counter.step(2, true)', 400_000),
    fastMethod: time('result = counter.stepFast(2, true)', 400_000),
    inherited: time('result = named.step(2, true)', 400_000),
    get: time('result = counter.total', 0),
    set: time('result = counter.total = i', 199_999),
    string: time("result = native.greet('player')", 'Hi, player', 50_000),
    callback: native.timeCallback(globalThis.increment),
    fromOutside,
    new: timeNew(),
  });
};
