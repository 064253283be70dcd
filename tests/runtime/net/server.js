'use strict';
// Three servers on loopback for the tests: HTTP, HTTPS, and a second HTTP one to play the host that is not allowed.
// They serve the folder named on the command line, and note each request in its requests.log.
//
// A file NAME is served with ranges and an ETag. An empty file beside it changes that:
//   NAME.drop      the connection is dropped halfway     NAME.whole     ranges are ignored
//   NAME.stall     silent halfway, until this file goes  NAME.trusting  If-Range is ignored
//   NAME.short     a range gets one byte only            NAME.untagged  there is no ETag
// The text of NAME.date is sent as Last-Modified, and the server's own clock stands at NOW.

const { execFileSync } = require('child_process');
const crypto = require('crypto');
const { once } = require('events');
const fs = require('fs');
const http = require('http');
const https = require('https');
const path = require('path');
const zlib = require('zlib');

const folder = process.argv[2];
const inFolder = (name) => path.join(folder, name);
const NOW = 'Sat, 01 Jun 2024 12:00:00 GMT';
const gathering = { now: 0, most: 0 };

const BODIES = {
  plain: 'text',
  gzip: zlib.gzipSync('text'),
  zlib: zlib.deflateSync('text'),
  brotli: zlib.brotliCompressSync('text'),
  cut: zlib.gzipSync('text').subarray(0, -4),
  twice: Buffer.concat([zlib.gzipSync('te'), zlib.gzipSync('xt'), Buffer.alloc(4)]),
};

const routes = {
  '/echo': (request, response) => {
    const chunks = [];
    request.on('data', (chunk) => chunks.push(chunk));
    request.on('end', () => {
      const { 'x-note': note = '-', authorization = '-' } = request.headers;
      response.end(`${request.method} ${note} ${authorization} ${Buffer.concat(chunks)}`);
    });
  },
  '/redirect': (_request, response, query) =>
    response.writeHead(Number(query.get('status') ?? 302), { Location: query.get('to') }).end('moved'),
  '/status': (_request, response, query) => response.writeHead(Number(query.get('code'))).end(),
  '/agent': (request, response) => response.end(request.headers['user-agent']),
  '/loop': (_request, response) => response.writeHead(302, { Location: 'loop' }).end(),
  '/gzip': (_request, response, query) =>
    response.writeHead(200, { 'Content-Encoding': 'gzip' }).end(zlib.gzipSync('a'.repeat(Number(query.get('bytes'))))),
  '/encoded': (_request, response, query) =>
    response.writeHead(200, { 'Content-Encoding': query.get('as') }).end(BODIES[query.get('body')]),
  '/part': (_request, response, query) =>
    response.writeHead(206, { 'Content-Range': query.get('range'), 'Content-Length': 4 }).end('part'),
  '/long-header': (_request, response, query) =>
    response.writeHead(200, { 'X-Long': 'a'.repeat(query.get('bytes')) }).end('body'),
  '/folded': (request) => request.socket.end('HTTP/1.0 200 OK\r\nX-Note: one\r\n\ttwo: three\r\n\r\n'),
  '/huge': (_request, response) => response.writeHead(200, { 'Content-Length': 2 ** 40 }).flushHeaders(),
  '/silent': () => {},
  // Answers after a while, with the most requests that were waiting here at once.
  '/gather': (_request, response, query) => {
    gathering.most = Math.max(gathering.now === 0 ? 0 : gathering.most, ++gathering.now);
    setTimeout(
      () => {
        --gathering.now;
        response.end(String(gathering.most));
      },
      Number(query.get('ms')),
    );
  },
};

function serveFile(request, response, file) {
  const has = (mark) => fs.existsSync(`${file}.${mark}`);
  if (!fs.existsSync(file)) return response.writeHead(404).end('nothing here');
  const bytes = fs.readFileSync(file);
  const headers = { Date: NOW };
  if (!has('untagged')) headers.ETag = `"${crypto.createHash('md5').update(bytes).digest('hex')}"`;
  if (has('date')) headers['Last-Modified'] = fs.readFileSync(`${file}.date`, 'utf8');
  const version = headers.ETag ?? headers['Last-Modified'];
  const sameVersion = has('trusting') || (request.headers['if-range'] ?? version) === version;
  const start = sameVersion && !has('whole') ? Number(/\d+/.exec(request.headers.range ?? '0')[0]) : 0;
  if (start > 0 && start >= bytes.length) return response.writeHead(416).end();
  const end = start > 0 && has('short') ? start + 1 : bytes.length;
  if (start > 0) headers['Content-Range'] = `bytes ${start}-${end - 1}/${bytes.length}`;
  response.writeHead(start > 0 ? 206 : 200, { ...headers, 'Content-Length': end - start });
  if (!has('drop') && !has('stall')) return response.end(bytes.subarray(start, end));
  const finish = () => (has('stall') ? setTimeout(finish, 5) : response.end(bytes.subarray(bytes.length / 2)));
  return response.write(bytes.subarray(start, bytes.length / 2), () => (has('drop') ? response.destroy() : finish()));
}

const handlerFor = (name) => (request, response) => {
  const line = [name, request.url, request.headers.range ?? ''].join(' ').trim();
  fs.appendFileSync(inFolder('requests.log'), `${line}\n`);
  const url = new URL(request.url, 'http://loopback.test');
  if (url.pathname in routes) routes[url.pathname](request, response, url.searchParams);
  else serveFile(request, response, inFolder(decodeURIComponent(url.pathname)));
};

function makeCertificate() {
  const options =
    'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=jsb-test ' +
    '-addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out certificate.pem';
  execFileSync('openssl', options.split(' '), { cwd: folder, stdio: 'ignore' });
  return { key: fs.readFileSync(inFolder('key.pem')), cert: fs.readFileSync(inFolder('certificate.pem')) };
}

async function main() {
  const other = http.createServer(handlerFor('other'));
  other.on('connection', () => fs.appendFileSync(inFolder('requests.log'), 'other connected\n'));
  const servers = [
    http.createServer(handlerFor('http')),
    https.createServer(makeCertificate(), handlerFor('https')),
    other,
  ];
  await Promise.all(servers.map((server) => once(server.listen(0, '127.0.0.1'), 'listening')));
  console.log(`listening ${servers.map((server) => `127.0.0.1:${server.address().port}`).join(' ')}`);
}

main();
