'use strict';
// Usage: theirs.js JOB. Prints the peer's times, under Node or Bun.

const job = JSON.parse(process.argv[2]);

import('plist')
  .then((plist) => require('./measure.js')(require(`./${job.rows}`)(job, plist), 'theirs', job))
  .then((results) => console.log(JSON.stringify({ results })));
