'use strict';
// Usage: node debugger-client.js PORT SCENARIO. Drives a waiting jsb, and prints what it sees.

const http = require('node:http');
const { setTimeout: sleep } = require('node:timers/promises');
const connect = require('chrome-remote-interface');

const target = { host: '127.0.0.1', port: Number(process.argv[2]), local: true };

const urls = new Map();

async function attach() {
  const client = await connect(target);
  client.Debugger.scriptParsed((script) => urls.set(script.scriptId, script.url));
  await Promise.all([client.Runtime.enable(), client.Debugger.enable()]);
  return client;
}

async function pauseAfter(client, command) {
  const [paused] = await Promise.all([client.Debugger.paused(), command()]);
  return paused.callFrames[0];
}

function statusFor(path, host) {
  return new Promise((resolve, reject) => {
    const answered = (response) => resolve(response.resume().statusCode);
    http.get({ ...target, path, headers: { host } }, answered).on('error', reject);
  });
}

const scenarios = {
  async breakpoint() {
    const client = await attach();
    const { Debugger, Runtime } = client;
    await Debugger.setBreakpointByUrl({ urlRegex: '(main|a\\.test)\\.js$', lineNumber: 2 });
    let frame = await pauseAfter(client, () => Runtime.runIfWaitingForDebugger());
    console.log('first', urls.get(frame.location.scriptId).split('/').pop(), frame.location.lineNumber + 1);
    frame = await pauseAfter(client, () => Debugger.resume());
    const { result } = await Debugger.evaluateOnCallFrame({ callFrameId: frame.callFrameId, expression: 'secret' });
    console.log('line', frame.location.lineNumber + 1, result.value);
    await sleep(Number(process.argv[4]));
    await Debugger.resume();
    await client.close();
  },

  async busy() {
    const client = await attach();
    await client.Runtime.evaluate({ expression: 'window.done = true' }).catch(() => {});
    await client.close();
  },

  async hosts() {
    const own = `localhost:${target.port}`;
    const requests = [
      ['/json/list', own],
      ['/json/version', `127.0.0.1:${target.port}`],
      ['/json', 'rebound.test'],
      ['/json', 'localhost.rebound.test'],
      ['/guess', own],
    ];
    for (const [path, host] of requests) console.log(await statusFor(path, host));
  },
};

scenarios[process.argv[3]]().catch((error) => {
  console.error(error);
  process.exit(1);
});
