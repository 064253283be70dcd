'use strict';
// Runs under Jest and under jsb test. Each title starts with the verdict that both must give.

const passes = (title, body, timeout) => test(`passed: ${title}`, body, timeout);
const fails = (title, body, timeout) => test(`failed: ${title}`, body, timeout);

/** Each check passes on the first value and fails on the second, and the other way round under `.not`. */
function matcher(name, rows) {
  describe(name, () => {
    rows.forEach(([good, bad, ...args], row) => {
      passes(`row ${row}`, () => expect(good)[name](...args));
      fails(`row ${row}`, () => expect(bad)[name](...args));
      passes(`row ${row} with not`, () => expect(bad).not[name](...args));
      fails(`row ${row} with not`, () => expect(good).not[name](...args));
    });
  });
}

class Point {
  constructor(x) {
    this.x = x;
  }
  get double() {
    return this.x * 2;
  }
}

function ring(label) {
  const node = { label };
  node.next = node;
  return node;
}

const throwing = (value) => () => {
  throw value;
};
const causedBy = (message) => new Error('a', { cause: new Error(message) });
const sparse = Object.assign(new Array(2), { 1: 'a' });
const key = Symbol('key');
const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

function calledWith(...calls) {
  const mock = jest.fn((value) => {
    if (value instanceof Error) throw value;
    return value;
  });
  for (const args of calls) {
    try {
      mock(...args);
    } catch {
      // The mock has recorded it.
    }
  }
  return mock;
}

expect.extend({
  toBeEven: (value) => ({ pass: value % 2 === 0, message: () => `${value} has the wrong parity` }),
  toWrap(value, inner) {
    return { pass: this.equals(value.inner, inner), message: () => this.utils.printReceived(value) };
  },
  toBeEvenLater: async (value) => ({ pass: value % 2 === 0, message: () => 'odd' }),
  toForgetItsResult: () => true,
});

matcher('toBe', [
  [1, 2, 1],
  [NaN, 0, NaN],
  [0, -0, 0],
  [sparse, [undefined, 'a'], sparse],
  [null, undefined, null],
]);
matcher('toEqual', [
  [{ a: [1, { b: 2 }] }, { a: [1, { b: 3 }] }, { a: [1, { b: 2 }] }],
  [{ a: 1, b: undefined }, { a: 1, b: null }, { a: 1 }],
  [sparse, ['a'], [undefined, 'a']],
  [[1, undefined], [1, null], [1]],
  [[], {}, []],
  [0, -0, 0],
  [new Point(1), new Point(2), { x: 1 }],
  [new Date(5), new Date(6), new Date(5)],
  [/a/g, /a/i, /a/g],
  [new TypeError('a'), new Error('b'), new Error('a')],
  [new Set([2, { a: 1 }]), new Set([2, { a: 2 }]), new Set([{ a: 1 }, 2])],
  [new Map([[{ k: 1 }, 'a']]), new Map([[{ k: 1 }, 'b']]), new Map([[{ k: 1 }, 'a']])],
  [new Uint8Array([1, 2]), new Int8Array([1, 2]), new Uint8Array([1, 2])],
  [new Float32Array([NaN, 0]), new Float32Array([NaN, -0]), new Float32Array([NaN, 0])],
  [new Uint8Array(2), new Uint8Array(1), new Uint8Array(2)],
  [ring('a'), ring('b'), ring('a')],
  [{ [key]: 1 }, { [key]: 2 }, { [key]: 1 }],
  [Object(1), 1, Object(1)],
  [10n, 10, 10n],
  [{ x: 1 }, Object.defineProperty({}, 'x', { value: 1 }), { x: 1 }],
]);
matcher('toStrictEqual', [
  [{ a: 1 }, { a: 1, b: undefined }, { a: 1 }],
  [[undefined, 'a'], sparse, [undefined, 'a']],
  [new Point(1), { x: 1 }, new Point(1)],
  [new Uint8Array([1]).buffer, new Uint8Array([2]).buffer, new Uint8Array([1]).buffer],
]);
matcher('toBeDefined', [[null, undefined]]);
matcher('toBeUndefined', [[undefined, null]]);
matcher('toBeNull', [[null, undefined]]);
matcher('toBeNaN', [[NaN, 'text']]);
matcher('toBeTruthy', [[[], '']]);
matcher('toBeFalsy', [[0n, '0']]);
matcher('toBeGreaterThan', [
  [2, 1, 1],
  [2n, NaN, 1],
]);
matcher('toBeGreaterThanOrEqual', [[1, 0, 1]]);
matcher('toBeLessThan', [[0, 1, 1]]);
matcher('toBeLessThanOrEqual', [[1, 2, 1]]);
matcher('toBeCloseTo', [
  [0.1 + 0.2, 0.306, 0.3],
  [1.00001, 1.001, 1, 4],
  [Infinity, -Infinity, Infinity],
]);
matcher('toBeInstanceOf', [
  [new Point(1), { x: 1 }, Point],
  [Object('a'), 'a', String],
]);
matcher('toContain', [
  [[1, 2], ['2'], 2],
  ['abc', 'ac', 'b'],
  [new Set([key]), [Symbol('key')], key],
  [[sparse], [[undefined, 'a']], sparse],
]);
matcher('toContainEqual', [[[{ a: 1 }], [{ a: 1, b: 2 }], { a: 1 }]]);
matcher('toHaveLength', [['ab', [1], 2]]);
matcher('toHaveProperty', [
  [{ a: { b: 0 } }, { a: null }, 'a.b'],
  [{ a: undefined }, {}, 'a'],
  [{ a: [{ b: [1] }] }, { a: [{ b: [2] }] }, 'a[0].b', [1]],
  [{ 'a.b': 1 }, { a: { b: 1 } }, ['a.b']],
  [new Point(2), new Point(1), 'double', 4],
  [{ a: 'xy' }, { a: 5 }, 'a.length', 2],
]);
matcher('toMatch', [
  ['a.c', 'abc', 'a.c'],
  ['abc', 'ac', /a.c/g],
]);
matcher('toMatchObject', [
  [{ a: { b: 1, c: 2 }, d: 3 }, { a: { c: 2 } }, { a: { b: 1 } }],
  [[{ a: 1, b: 2 }], [{ a: 1 }, { a: 1 }], [{ a: 1 }]],
  [{ a: undefined }, {}, { a: undefined }],
  [new Point(2), new Point(3), { double: 4 }],
  [{ when: new Date(1) }, { when: new Date(2) }, { when: new Date(1) }],
  [{ m: new Map([[1, { a: 1, b: 2 }]]) }, { m: new Map([[1, { b: 2 }]]) }, { m: new Map([[1, { a: 1 }]]) }],
  [ring('a'), ring('b'), { next: { next: { label: 'a' } } }],
]);
matcher('toThrow', [
  [throwing(undefined), () => {}],
  [throwing(new Error('out of coins')), throwing(new Error('no')), 'coins'],
  [throwing('out of coins'), () => {}, /^out/],
  [throwing(new RangeError('a')), throwing(new Error('a')), RangeError],
  [throwing(new TypeError('a')), throwing(new Error('ab')), new Error('a')],
  [throwing(causedBy('b')), throwing(causedBy('c')), causedBy('b')],
  [throwing({ code: 4 }), throwing({ code: 5 }), expect.objectContaining({ code: 4 })],
]);
matcher('toHaveBeenCalled', [[calledWith([]), calledWith()]]);
matcher('toHaveBeenCalledTimes', [[calledWith([], []), calledWith([]), 2]]);
matcher('toHaveBeenCalledWith', [
  [calledWith([0], [1, { a: 2 }]), calledWith([1]), 1, { a: 2 }],
  [calledWith([]), calledWith([1])],
  [calledWith([1]), calledWith([1, undefined]), 1],
  [calledWith([1, undefined]), calledWith([1]), 1, undefined],
]);
matcher('toHaveBeenLastCalledWith', [
  [calledWith([1], [2]), calledWith([2], [1]), 2],
  [calledWith([]), calledWith()],
]);
matcher('toHaveBeenNthCalledWith', [[calledWith([1], [2]), calledWith([2]), 2, 2]]);
matcher('toHaveReturned', [[calledWith([]), calledWith([new Error('a')])]]);
matcher('toHaveReturnedTimes', [[calledWith([1], [new Error('a')]), calledWith([1], [2]), 1]]);
matcher('toHaveReturnedWith', [[calledWith([1], [[2]]), calledWith([2]), [2]]]);
matcher('toHaveLastReturnedWith', [[calledWith([1], [2]), calledWith([2], [1]), 2]]);
matcher('toHaveNthReturnedWith', [[calledWith([1], [2]), calledWith([2], [1]), 1, 1]]);
matcher('toBeCalledWith', [[calledWith(['a']), calledWith([1]), expect.any(String)]]);
matcher('toBeEven', [[2, 3]]);
matcher('toWrap', [[{ inner: [1] }, { inner: [2] }, [1]]]);

describe('asymmetric', () => {
  matcher('toEqual', [
    [0, null, expect.anything()],
    [{ a: 1 }, {}, { a: expect.anything() }],
    [1, '1', expect.any(Number)],
    [new Point(1), {}, expect.any(Point)],
    [[], () => {}, expect.any(Object)],
    [[3, { a: 1 }, 2], [2], expect.arrayContaining([2, { a: 1 }])],
    [{ a: { b: 1 }, c: 2 }, { a: { b: 1, c: 2 } }, expect.objectContaining({ a: { b: 1 } })],
    ['abc', 5, expect.stringContaining('b')],
    ['abc', 'cab', expect.stringMatching(/^a/)],
    [{ x: 0.301 }, { x: 0.31 }, { x: expect.closeTo(0.3) }],
    [[1], [1, 2], expect.not.arrayContaining([2])],
    [{ a: 2 }, { a: 1 }, expect.not.objectContaining({ a: 1 })],
    [[2], [1], [expect.toBeEven()]],
    [[1], [2], [expect.not.toBeEven()]],
  ]);
});

describe('misuse', () => {
  fails('ordering a string', () => expect('1').not.toBeGreaterThan(2));
  fails('the length of a number', () => expect(1).not.toHaveLength(1));
  fails('a pattern on a number', () => expect(1).not.toMatch(/a/));
  fails('the contents of null', () => expect(null).not.toContain(1));
  fails('a number in a string', () => expect('a').not.toContain(1));
  fails('a property of undefined', () => expect(undefined).not.toHaveProperty('a'));
  fails('a subset of a string', () => expect('a').not.toMatchObject({}));
  fails('a throw from a value', () => expect(1).not.toThrow());
  fails('the calls of a plain function', () => expect(() => {}).not.toHaveBeenCalled());
  fails('an argument to toBeNull', () => expect(null).toBeNull(1));
  fails('a second argument to expect', () => expect(1, 'why').toBe(1));
  fails('an unknown matcher', () => expect(1).toBeFine());
  fails('a matcher with no result', () => expect(1).toForgetItsResult());
  fails('any of nothing', () => expect(1).toEqual(expect.any()));
  fails('a returned value', () => 5);
  fails('a nested test', () => test('inner', () => {}));
  fails('a hook in a test', () => beforeEach(() => {}));
  fails('a thrown string', throwing('text'));
});

describe('promises', () => {
  passes('resolves', () => expect(Promise.resolve(1)).resolves.toBe(1));
  fails('resolves to another value', () => expect(Promise.resolve(2)).resolves.toBe(1));
  passes('resolves with not', () => expect(Promise.resolve(2)).resolves.not.toBe(1));
  fails('resolves on a rejection', () => expect(Promise.reject(2)).resolves.not.toBe(1));
  fails('resolves on a value', () => expect(1).resolves.toBe(1));
  passes('rejects', () => expect(Promise.reject(new Error('no coins'))).rejects.toThrow('coins'));
  passes('rejects from a function', () => expect(() => Promise.reject(1)).rejects.toBe(1));
  fails('rejects with another error', () => expect(Promise.reject(new Error('a'))).rejects.toThrow('b'));
  fails('rejects on a success', () => expect(Promise.resolve(1)).rejects.toBe(1));
  passes('an async matcher', () => expect(2).toBeEvenLater());
  fails('an async matcher', () => expect(1).toBeEvenLater());
  passes('a timer', () => sleep(1));
  fails('a rejection after a timer', () => sleep(1).then(throwing(new Error('late'))));
  fails('a rejection with nothing', () => Promise.reject());
  fails('a promise that never settles', () => new Promise(() => {}), 20);
  passes('done', (done) => void setTimeout(done, 1));
  fails('done with an error', (done) => void setTimeout(done, 1, new Error('no')));
  fails('done never called', (_done) => {}, 20);
  fails('done and a promise', async (done) => done());
  fails('done, then a throw', (done) => {
    done();
    throw new Error('after');
  });
  fails('a throw in a timer', (_done) => void setTimeout(throwing(new Error('timer')), 1), 200);
});

describe('assertion counts', () => {
  const asserting = (promise, count) => () => {
    promise();
    for (let made = 0; made < count; made++) expect(made).toBe(made);
  };
  passes(
    'as many as promised',
    asserting(() => expect.assertions(2), 2),
  );
  fails(
    'too few',
    asserting(() => expect.assertions(2), 1),
  );
  fails(
    'too many',
    asserting(() => expect.assertions(0), 1),
  );
  passes('some', asserting(expect.hasAssertions, 1));
  fails('none', asserting(expect.hasAssertions, 0));
  passes('the promise does not carry over', () => {});
});

describe('mocks', () => {
  afterEach(() => jest.restoreAllMocks());

  passes('once values come first', () => {
    const mock = jest
      .fn(() => 0)
      .mockReturnValueOnce(1)
      .mockImplementationOnce(() => 2);
    expect([mock(), mock(), mock()]).toEqual([1, 2, 0]);
  });
  passes('resolved and rejected values', async () => {
    const mock = jest.fn().mockResolvedValue(1).mockRejectedValueOnce(2);
    await expect(mock()).rejects.toBe(2);
    await expect(mock()).resolves.toBe(1);
  });
  passes('records', () => {
    const Mock = jest.fn().mockName('named');
    const instance = new Mock(1);
    expect(Mock.mock).toMatchObject({ calls: [[1]], lastCall: [1], results: [{ type: 'return' }] });
    expect(Mock.mock.instances[0]).toBe(instance);
    expect(Mock.getMockName()).toBe('named');
  });
  passes('mockReturnThis', () =>
    expect(Object.assign(new Point(1), { chain: jest.fn().mockReturnThis() }).chain().x).toBe(1),
  );
  passes('mockClear keeps the implementation', () => expect(calledWith([1]).mockClear()(2)).toBe(2));
  fails('mockClear forgets the calls', () => expect(calledWith([1]).mockClear()).toHaveBeenCalled());
  fails('mockReset forgets the implementation', () => expect(calledWith().mockReset()(2)).toBe(2));
  passes('withImplementation', () => {
    const mock = jest.fn(() => 1);
    mock.withImplementation(
      () => 2,
      () => void mock(),
    );
    mock();
    expect(mock.mock.results.map(({ value }) => value)).toEqual([2, 1]);
  });
  passes('a spy calls through', () => {
    const spy = jest.spyOn(Math, 'max');
    expect(Math.max(1, 2)).toBe(2);
    expect(spy).toHaveBeenCalledWith(1, 2);
    expect(jest.spyOn(Math, 'max')).toBe(spy);
  });
  fails('the spy has been restored', () => expect(jest.isMockFunction(Math.max)).toBe(true));
  passes('a spy on an inherited method leaves nothing', () => {
    const point = new Point(1);
    jest.spyOn(point, 'toString').mockRestore();
    expect(Object.getOwnPropertyNames(point)).toEqual(['x']);
  });
  passes('a spy on a getter', () => {
    jest.spyOn(Point.prototype, 'double', 'get').mockReturnValue(7);
    expect(new Point(1).double).toBe(7);
  });
  passes('replaceProperty', () => {
    const point = new Point(1);
    jest.replaceProperty(point, 'x', 2);
    expect(point.x).toBe(2);
    jest.restoreAllMocks();
    expect(point.x).toBe(1);
  });
  passes('a property that is replaced twice has one original', () => {
    const point = new Point(1);
    jest.replaceProperty(point, 'x', 2);
    jest.replaceProperty(point, 'x', 3).restore();
    expect(point.x).toBe(1);
  });
  passes('a spy on a constructor records what it made', () => {
    const owner = { Thing: function () {} };
    const spy = jest.spyOn(owner, 'Thing');
    expect(new owner.Thing()).toBe(spy.mock.instances[0]);
  });
  fails('a spy on a missing method', () => void jest.spyOn({}, 'a'));
  fails('a spy on a value', () => void jest.spyOn({ a: 1 }, 'a'));
});

describe('fake timers', () => {
  let log;
  const at = (delay, set = setTimeout) => set(() => log.push(delay), delay);
  beforeEach(() => {
    log = [];
    jest.useFakeTimers({ now: 1000 });
  });
  afterEach(() => jest.useRealTimers());

  for (const [verdict, elapsed] of [
    [passes, 100],
    [fails, 99],
  ]) {
    verdict(`a timer of 100 ms after ${elapsed}`, () => {
      at(100);
      jest.advanceTimersByTime(elapsed);
      expect(log).toEqual([100]);
    });
  }
  passes('order, intervals and clearing', () => {
    at(25);
    at(10, setInterval);
    clearTimeout(at(5));
    jest.advanceTimersByTime(30);
    expect([log, jest.getTimerCount()]).toEqual([[10, 10, 25, 10], 1]);
  });
  passes('many timers fire by time, then in the order they were set', () => {
    const timers = Array.from({ length: 300 }, (_, id) => ({ id, delay: (id * id * 31) % 47 }));
    for (const timer of timers) setTimeout(() => log.push(timer), timer.delay);
    jest.runAllTimers();
    expect(log).toEqual(timers.sort((a, b) => a.delay - b.delay));
  });
  passes('only the pending ones, then the next, then all', () => {
    setTimeout(() => [at(1), at(2), at(3)], 5);
    const counts = [jest.runOnlyPendingTimers, jest.advanceTimersToNextTimer, jest.runAllTimers].map((run) => {
      run();
      return log.length;
    });
    expect(counts).toEqual([0, 1, 3]);
  });
  passes('the date', () => {
    jest.advanceTimersByTime(500);
    expect([Date.now(), new Date().getTime(), performance.now(), new Date(7).getTime()]).toEqual([1500, 1500, 500, 7]);
    jest.setSystemTime(new Date(9000));
    expect(jest.now()).toBe(9000);
  });
  for (const [verdict, advance] of [
    [passes, 'advanceTimersByTimeAsync'],
    [fails, 'advanceTimersByTime'],
  ]) {
    verdict(`promises between timers with ${advance}`, async () => {
      sleep(10).then(() => at(10));
      await jest[advance](20);
      expect(log).toEqual([10]);
    });
  }
  passes('delays that no clock holds, and an id as text', () => {
    [2 ** 31, Infinity].forEach((delay) => at(delay));
    clearTimeout(String(Number(at(1))));
    jest.runOnlyPendingTimers();
    expect([log, Date.now()]).toEqual([[Infinity, 2 ** 31], 1001]);
  });
  passes('a timer that advances the clock itself', () => {
    setTimeout(() => jest.advanceTimersByTime(100), 5);
    jest.advanceTimersByTime(10);
    expect(Date.now()).toBe(1110);
  });
  passes('a throw does not hold up the other timers', () => {
    setTimeout(throwing(new Error('timer')), 1);
    at(2);
    expect(() => jest.advanceTimersByTime(10)).toThrow('timer');
    expect([log, Date.now()]).toEqual([[2], 1010]);
  });
  passes('a spy on the date that is restored last', () => {
    const spy = jest.spyOn(Date, 'now');
    jest.useRealTimers();
    spy.mockRestore();
    expect(Date.now()).toBeGreaterThan(1e12);
  });
  fails('a date as text', () => void jest.setSystemTime('2020-01-01'));
  fails('an endless interval', () => {
    jest.useFakeTimers({ timerLimit: 50 });
    at(1, setInterval);
    jest.runAllTimers();
  });
  fails('a timer that throws', () => {
    setTimeout(throwing(new Error('timer')), 1);
    jest.runAllTimers();
  });
  fails('a timer that nobody advances', () => sleep(1), 20);
});

describe('hook order', () => {
  const log = [];
  function logHooks(scope) {
    beforeAll(() => log.push(`${scope} beforeAll`));
    beforeEach(() => sleep(1).then(() => log.push(`${scope} beforeEach`)));
    afterEach(() => log.push(`${scope} afterEach 1`));
    afterEach((done) => done(void log.push(`${scope} afterEach 2`)));
    afterAll(() => log.push(`${scope} afterAll`));
  }
  describe('outer', () => {
    logHooks('outer');
    describe('inner', () => {
      passes('declared before its hooks', () => void log.push('test'));
      logHooks('inner');
    });
    describe('all skipped', () => {
      logHooks('skipped');
      test.skip('skipped: test', () => {});
    });
  });
  passes('outer before inner, and back', () => {
    expect(log.join(', ')).toBe(
      'outer beforeAll, inner beforeAll, outer beforeEach, inner beforeEach, test, ' +
        'inner afterEach 1, inner afterEach 2, outer afterEach 1, outer afterEach 2, inner afterAll, outer afterAll',
    );
  });
});

describe.each([
  ['beforeAll', beforeAll, ['afterEach', 'afterEach', 'afterAll']],
  ['beforeEach', beforeEach, ['afterEach', 'afterEach', 'afterAll']],
  ['afterEach', afterEach, ['beforeEach', 'test', 'afterEach', 'beforeEach', 'afterEach', 'afterAll']],
])('a throw in %s', (_name, hook, expected) => {
  const log = [];
  describe('block', () => {
    hook(throwing(new Error('hook')));
    beforeEach(() => log.push('beforeEach'));
    afterEach(() => log.push('afterEach'));
    afterAll(() => log.push('afterAll'));
    fails('its test', () => void log.push('test'));
    describe('nested', () => fails('its test', () => {}));
  });
  passes('what still ran', () => expect(log).toEqual(expected));
});

describe('declarations', () => {
  test.each([
    [1, 2, 3],
    [2, 2, 4],
  ])('passed: %i + %d is %s, row %#, 100%%', (a, b, sum) => expect(a + b).toBe(sum));
  test.each(['a', 'b'])('failed: %p or %j', (text) => expect(text).toBe(''));
  test.each([{ name: 'a', size: { x: 1 } }])('passed: $name of $size.x, row $#', ({ size }) => expect(size.x).toBe(1));
  test.each([[1]])('passed: done after the row %s', (_value, done) => done());
  it.each`
    word     | length
    ${'one'} | ${3}
    ${'two'} | ${3}
  `('passed: $word has $length letters', ({ word, length }) => expect(word).toHaveLength(length));
  test.failing('passed: an expected failure', throwing(new Error('known')));
  test.failing('failed: an unexpected success', () => {});
  test.todo('todo: later');
  xit('skipped: by xit', throwing(new Error('ran')));
  test.skip.each([1])('skipped: row %d', throwing(new Error('ran')));
  describe.skip('a skipped block', () => describe('nested', () => test('skipped: test', throwing(new Error('ran')))));
});

describe('inline snapshots', () => {
  passes('a value', () =>
    expect({ b: [1], a: 'x' }).toMatchInlineSnapshot(`
    {
      "a": "x",
      "b": [
        1,
      ],
    }
  `),
  );
  fails('another value', () => expect(1).toMatchInlineSnapshot(`2`));
  fails('under not', () => expect(1).not.toMatchInlineSnapshot(`2`));
  fails('a property that does not match', () => expect({ a: 1 }).toMatchInlineSnapshot({ a: expect.any(String) }, `x`));
  passes('a thrown message', () => expect(throwing(new Error('no'))).toThrowErrorMatchingInlineSnapshot(`"no"`));
  fails('nothing thrown', () => expect(() => {}).toThrowErrorMatchingInlineSnapshot(`"no"`));
});

describe('module mocks', () => {
  const counter = './counter.js';
  afterEach(() => void jest.dontMock(counter).resetModules());
  passes('a module loads once', () => expect(require(counter)).toBe(require(counter)));
  passes('a factory', () => {
    jest.doMock(counter, () => ({ ...jest.requireActual(counter), start: 5 }));
    expect([require(counter).start, require(counter).next()]).toEqual([5, 1]);
  });
  passes('an automock', () => {
    const { next, start, history, Tally } = jest.createMockFromModule(counter);
    expect([next(), start, history, jest.isMockFunction(new Tally().add)]).toEqual([undefined, 0, [], true]);
  });
  fails('an isolated module is the same', () => jest.isolateModules(() => expect(require(counter).next()).toBe(2)));
  passes('a virtual module', () => {
    jest.doMock('./absent', () => 1, { virtual: true });
    expect(require('./absent')).toBe(1);
  });
  fails('a module that is not there', () => void jest.doMock('./missing', () => 1));
});
