'use strict';
// The package's main.js. It prints jsb's times for the `job` that a prelude has defined, and the names of its methods.
/* global job */

const { fileUtils } = jsb;
const writable = fileUtils.getWritablePath();

function reset() {
  fileUtils.setWritablePath(writable);
  fileUtils.setDefaultResourceRootPath('@assets/');
  fileUtils.setSearchPaths([]);
  fileUtils.setSearchResolutionsOrder([]);
}

const methods = [
  ...Object.getOwnPropertyNames(jsb.FileUtils.prototype).filter((name) => name !== 'constructor'),
  ...Object.keys(localStorage).map((name) => `localStorage.${name}`),
];
const rows = requireModule(job.rows)({ ...job, writable });
requireModule('measure.js')(rows, 'ours', job, reset).then((results) =>
  console.log(JSON.stringify({ results, methods })),
);
