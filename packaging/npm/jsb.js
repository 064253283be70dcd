#!/usr/bin/env node
'use strict';
// Starts the portable build. The package names no `os`, so that `npm ci` still works on a team's Macs.

const { spawn } = require('node:child_process');
const os = require('node:os');
const path = require('node:path');

/** @type {string} */
const machine = require('./package.json').jsb.machine;
const UNUSABLE = 2;

/** @param {string} problem */
function refuse(problem) {
  console.error(`error: ${problem}
This package of jsb runs on Linux for ${machine}, with glibc 2.35 or newer, as in Ubuntu 22.04 and Debian 12.
Elsewhere, use the Dockerfile in jsb's checkout: run \`docker build -t jsb .\` there, and then, in your project,
  docker run --rm -v "$PWD:/work" jsb run game.apk`);
  process.exit(UNUSABLE);
}

if (os.platform() !== 'linux' || os.machine() !== machine) refuse(`this system is ${os.type()} for ${os.machine()}.`);

process.report.excludeNetwork = true;
/** @type {string | undefined} */
const glibc = process.report.getReport().header.glibcVersionRuntime;
if (!glibc) refuse('this system has no glibc.');
if (glibc.localeCompare('2.35', 'en', { numeric: true }) < 0) refuse(`this system has glibc ${glibc}.`);

const child = spawn(path.join(__dirname, 'portable/bin/jsb'), process.argv.slice(2), { stdio: 'inherit' });
child.on('error', (error) => refuse(error.message));

// A terminal sends Ctrl-C to both processes, and jsb takes a second one as an order to skip its report.
process.on('SIGINT', () => process.stdin.isTTY || child.kill('SIGINT'));
for (const signal of ['SIGTERM', 'SIGHUP']) process.on(signal, () => child.kill(signal));
child.on('exit', (status, signal) => process.exit(status ?? 128 + os.constants.signals[signal]));
