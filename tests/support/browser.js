'use strict';

const assert = require('node:assert/strict');
const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const { chromium } = require('playwright-core');

const MARKUP = '</pre></h3><img src=x onerror="window.isHacked=1"><script>window.isHacked=1</script>&amp;\'"';
const QUIET =
  '--disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update --disable-sync';

const openBrowser = () =>
  chromium.launch({
    executablePath: execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim(),
    args: QUIET.split(' '),
  });

async function checkAnyPage(page, url, check) {
  const fetched = [];
  page.on('request', (request) => request.url().startsWith('data:') || fetched.push(request.url()));
  await page.goto(url);
  await check(page);
  assert.equal(await page.evaluate('window.isHacked'), undefined);
  assert.equal(await page.evaluate('[...document.images].every((image) => image.naturalWidth > 0)'), true);
  assert.equal(await page.evaluate('document.documentElement.scrollWidth'), page.viewportSize().width);
  assert.deepEqual(
    fetched.filter((each) => each !== url),
    [],
  );
}

/** `make` writes a page into a folder and returns its path. `check` sees it on a wide screen and on a narrow one. */
async function lookInBrowser(make, check) {
  const folder = fs.mkdtempSync(`${os.tmpdir()}/jsb-page-`);
  const browser = await openBrowser();
  try {
    const url = `file://${make(folder)}`;
    for (const width of [1280, 375]) {
      await checkAnyPage(await browser.newPage({ viewport: { width, height: 800 } }), url, check);
    }
  } finally {
    await browser.close();
    fs.rmSync(folder, { recursive: true });
  }
}

module.exports = { MARKUP, checkAnyPage, lookInBrowser, openBrowser };
