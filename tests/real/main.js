'use strict';
// Usage: main.js JSB FOLDER [NAME...]
// Holds jsb to builds.json, on the published builds that are exported in FOLDER. docs/architecture.md has the method.

const { execFile, execFileSync } = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { builds, containers } = require('./builds.json');

const [jsb, folder] = process.argv.slice(2, 4).map((each) => path.resolve(each));
const wanted = process.argv.slice(4);
const work = fs.mkdtempSync(`${os.tmpdir()}/jsb-real-`);
process.on('exit', () => fs.rmSync(work, { recursive: true }));

const USUAL_STEPS = 24;

/** Runs jsb in a folder of the build's own, and gives its status and its output. */
function call(build, args) {
  const keyFile = `${folder}/${build.holds ?? build.name}.key`;
  const key = fs.existsSync(keyFile) ? fs.readFileSync(keyFile, 'utf8').trim() : '';
  const options = { cwd: `${work}/${build.name}`, env: { ...process.env, JSB_KEY: key }, maxBuffer: 1 << 28 };
  return new Promise((resolve) => {
    execFile(jsb, args, options, (error, out, err) =>
      resolve({ status: error?.code ?? error?.signal ?? 0, output: out + err }),
    );
  });
}

/** `expected.errors` has a part of each error that the build really has, in any order. */
async function judge(build, command, file, expected, options = []) {
  const reportFile = `${work}/${build.name}/${command}.json`;
  const { status } = await call(build, [command, file, '--report', reportFile, ...(build.options ?? []), ...options]);
  if (status !== 0 && status !== 1) return [`${command} ended with ${status}`];
  const report = JSON.parse(fs.readFileSync(reportFile, 'utf8'));
  const messages = report.errors.map((error) => error.message);
  const { errors = [], scenes = [], launchScene } = expected ?? {};
  const phone = `${report.device.platform} ${report.device.width}x${report.device.height}`;
  return [
    status !== Number(errors.length > 0) && `exited with ${status}`,
    phone !== build.phone && `chose ${phone}, not ${build.phone}`,
    launchScene && report.launchScene !== launchScene && `launched ${report.launchScene}, not ${launchScene}`,
    ...scenes.map((scene) => !report.scenes.includes(scene) && `never reached ${scene}`),
    ...errors.map((part) => !messages.some((message) => message.includes(part)) && `did not find: ${part}`),
    ...messages.map((message) => !errors.some((part) => message.includes(part)) && `found: ${message.split('\n')[0]}`),
  ].flatMap((fault) => (fault ? `${command} ${fault}` : []));
}

/** Each test that the search wrote must fail with its error, with no option given. */
async function replayWrittenTests(build) {
  const { errors } = JSON.parse(fs.readFileSync(`${work}/${build.name}/explore.json`, 'utf8'));
  const faults = [];
  for (const { test, message } of errors.filter((error) => error.test)) {
    const { status, output } = await call(build, ['test', `jsb-explore/${test}`, '--silent']);
    // Its title has the message too.
    if (status !== 1 || !output.replace(/come back: .*/g, '').includes(message.split('\n')[0]))
      faults.push(`the written ${test} exited with ${status}:\n${output}`);
  }
  return faults;
}

async function playTests(build, file, test, options = []) {
  if (!fs.existsSync(`${__dirname}/${test}`)) return [];
  const command = ['test', `${__dirname}/${test}`, '--game', file, '--timeout', '60', '--silent', ...options];
  const { status, output } = await call(build, command);
  return status === 0 ? [] : [`${test} failed:\n${output}`];
}

/** Tests that make their own scenes, and pass over the errors that the build's first one has. */
function playOnStage(build, file, test, filter) {
  const accepted = (build.run?.errors ?? []).flatMap((part) => ['--ignore-error', part]);
  return playTests(build, file, test, [...(build.options ?? []), ...accepted, '--filter', filter]);
}

/** A row's `skeletons` is a filter if its engine lacks one module, and false if it lacks both or its frames freeze. */
function playSkeletons(build, file) {
  return build.skeletons === false ? [] : playOnStage(build, file, 'skeletons.test.js', build.skeletons ?? '.');
}

/** No published build has the Spine 4.2 module, so a copy of one says that it has. */
async function playSpine4(build, file) {
  const cwd = `${work}/${build.name}`;
  fs.cpSync(file, `${cwd}/game`, { recursive: true, dereference: true });
  const engine = `${cwd}/game/${build.spine4}`;
  fs.writeFileSync(engine, fs.readFileSync(engine, 'utf8').replace('SPINE_VERSION="3.8"', 'SPINE_VERSION="4.2"'));
  if ((await call(build, ['run', 'game'])).status !== 2) return ['it ran with no runtime of Spine 4.2'];
  if (!fs.existsSync(`${folder}/node_modules/@esotericsoftware/spine-core`)) {
    console.log(`skipped Spine 4.2     @esotericsoftware/spine-core is not installed in ${folder}`);
    return [];
  }
  fs.symlinkSync(`${folder}/node_modules`, `${cwd}/node_modules`);
  return playSkeletons({ ...build, skeletons: 'Spine' }, 'game');
}

async function tryBuild(build) {
  const file = `${folder}/${build.name}`;
  const search = ['--steps', String(build.explore?.steps ?? USUAL_STEPS), '--jobs', '1'];
  return [
    ...(await judge(build, 'run', file, build.run)),
    ...(await judge(build, 'check', file, build.check)),
    ...(await judge(build, 'explore', file, build.explore, search)),
    ...(await replayWrittenTests(build)),
    ...(await playTests(build, file, `played/${build.name}.test.js`)),
    ...(build.hands ? await playTests(build, file, 'hands.test.js', ['--filter', build.hands]) : []),
    ...(await playSkeletons(build, file)),
    ...(build.models ? await playOnStage(build, file, 'models.test.js', build.models) : []),
    ...(build.spine4 ? await playSpine4(build, file) : []),
    ...(build.hands ? await playTests(build, file, 'released.test.js') : []),
  ];
}

/** Puts a build's files into a copy of an app that Gradle or Xcode wrote. */
async function tryContainer(container) {
  const cwd = `${work}/${container.name}`;
  fs.writeFileSync(`${cwd}/${container.name}`, fs.readFileSync(`${folder}/${container.name}`));
  fs.cpSync(`${folder}/${container.holds}`, `${cwd}/${container.root}`, { recursive: true });
  execFileSync('zip', ['-qr1', container.name, container.root], { cwd });
  // A game that calls its own Java fails in another's app.
  const expected = container.run ?? builds.find(({ name }) => name === container.holds).run;
  const faults = await judge(container, 'run', container.name, expected);
  if (!container.java) return faults;
  // The dex files have the first call's method, and lack the second's.
  const [owner, method, signature] = container.java;
  const calls = [method, 'lost'].map(
    (name) => `jsb.reflection.callStaticMethod('${owner}', '${name}', '${signature}')`,
  );
  const { output } = await call(container, ['run', container.name, '--frames', '1', '--eval', calls.join()]);
  const isRight =
    output.includes('.lost, since that class has no such method') && !output.includes(`.${method}, since`);
  return isRight ? faults : [...faults, `its dex files were misread:\n${output}`];
}

async function main() {
  const counts = { passed: 0, failed: 0, skipped: 0 };
  const queue = [...builds, ...containers].filter(({ name }) => wanted.length === 0 || wanted.includes(name)).values();
  const takeSome = async () => {
    for (const build of queue) {
      const absent = [build.name, build.holds ?? build.name].find((name) => !fs.existsSync(`${folder}/${name}`));
      fs.mkdirSync(`${work}/${build.name}`);
      const start = Date.now();
      const faults = absent ? [] : await (build.holds ? tryContainer : tryBuild)(build);
      const outcome = absent ? 'skipped' : faults.length > 0 ? 'failed' : 'passed';
      const detail = absent
        ? `${absent} is absent; it comes from ${build.repository} at ${build.commit}, ${build.path}`
        : `${((Date.now() - start) / 1000).toFixed(1)} s`;
      counts[outcome]++;
      console.log([`${outcome.padEnd(8)}${build.name.padEnd(14)}${detail}`, ...faults].join('\n        '));
    }
  };
  await Promise.all(os.cpus().map(takeSome));
  console.log(`${counts.passed} passed, ${counts.failed} failed, ${counts.skipped} skipped`);
  process.exitCode = Number(counts.failed > 0 || counts.passed === 0);
}

main();
