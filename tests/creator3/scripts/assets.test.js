// Meshes and the other native assets, with no more of an engine than they ask for.

const { packedTriangle, supplyFormats } = require('./meshes.js');

beforeAll(async () => {
  await game.boot();
  supplyFormats();
});

describe('a mesh', () => {
  const positions = [0, 0, 0, 1, 0, 0, 0, 1, 0];
  const triangle = () => jsb.MeshUtils.createMesh({ positions, indices: [0, 1, 2] });

  test('takes in another, where a matrix puts it', () => {
    const mesh = triangle();
    const cells = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 5, 1];
    const matrix = Object.fromEntries(cells.map((cell, at) => [`m${String(at).padStart(2, '0')}`, cell]));
    expect(mesh.merge(jsb.MeshUtils.createMesh({ positions }), matrix, true)).toBe(false);
    expect(mesh.merge(triangle(), matrix, true)).toBe(true);
    const [indices, floats] = [[], new Float32Array(24)];
    mesh.copyIndices(0, indices);
    mesh.copyAttribute(0, 'a_position', floats.buffer, 16, 4);
    expect([indices, [...floats.slice(16)], mesh.getMaxPosition()]).toEqual([
      [0, 1, 2, 3, 4, 5],
      [0, 1, 0, 5, 0, 0, 1, 5],
      { x: 1, y: 1, z: 5 },
    ]);
  });

  test('is read though it is compressed and encoded', () => {
    const mesh = new jsb.Mesh();
    mesh.reset(packedTriangle());
    expect([[...mesh.readAttribute(0, 'a_position')], [...mesh.readIndices(0)]]).toEqual([positions, [0, 1, 2]]);
  });

  test('fails its load if it is cut short, or decodes to too much', () => {
    const [cut, huge] = [triangle(), new jsb.Mesh()];
    cut.data = cut.data.subarray(0, 40);
    expect(() => cut.onLoaded()).toThrow('it has 40 bytes, and a part of it ends at 48');
    huge.reset(packedTriangle());
    huge.getStruct().vertexBundles[0].view.count = 1e9;
    expect(() => huge.onLoaded()).toThrow('the limit of 256 MiB');
  });
});

test('zipUtils reads zlib, gzip and CCZ, and gives null for what is damaged', () => {
  const { zipUtils, fileUtils } = jsb;
  const text = (buffer) => buffer && String.fromCharCode(...new Uint8Array(buffer));
  const zlib = new Uint8Array([0x78, 0x9c, 0x4b, 4, 0, 0, 0x62, 0, 0x62]);
  const gzip = new Uint8Array([31, 139, 8, 0, 0, 0, 0, 0, 0, 3, 0x4b, 4, 0, 0x43, 0xbe, 0xb7, 0xe8, 1, 0, 0, 0]);
  const ccz = new Uint8Array([...Buffer.from('CCZ!'), 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 1, ...zlib]);
  expect([zlib, gzip.buffer, zlib.slice(0, 5), 'text'].map(zipUtils.inflateMemory).map(text)).toEqual([
    'a',
    'a',
    null,
    null,
  ]);
  expect([ccz, gzip].map(zipUtils.inflateCCZBuffer).map(text)).toEqual(['a', null]);
  const path = `${fileUtils.getWritablePath()}a.gz`;
  fileUtils.writeDataToFile(gzip, path);
  expect([zipUtils.isGZipFile(path), zipUtils.isCCZFile(path), text(zipUtils.inflateGZipFile(path))]).toEqual([
    true,
    false,
    'a',
  ]);
});

test("a sound's samples are read, channel by channel", () => {
  const format = new Uint16Array([1, 2, 8000, 0, 32000, 0, 4, 16]);
  const chunk = (name, { buffer }) => [...Buffer.from(name), buffer.byteLength, 0, 0, 0, ...new Uint8Array(buffer)];
  const body = [...Buffer.from('WAVE'), ...chunk('fmt ', format), ...chunk('data', new Int16Array([1, -2, 3, -4]))];
  const path = `${jsb.fileUtils.getWritablePath()}a.wav`;
  jsb.fileUtils.writeDataToFile(new Uint8Array(chunk('RIFF', new Uint8Array(body))), path);
  expect(jsb.AudioEngine.getPCMHeader(path)).toMatchObject({ totalFrames: 2, sampleRate: 8000, channelCount: 2 });
  expect([...new Int16Array(jsb.AudioEngine.getOriginalPCMBuffer(path, 1))]).toEqual([-2, -4]);
});

test('an image is saved after the call has returned', async () => {
  const path = `${jsb.fileUtils.getWritablePath()}later.png`;
  const saved = new Promise((resolve) => jsb.saveImageData(new Uint8Array(4), 1, 1, path, resolve));
  expect(jsb.fileUtils.isFileExist(path)).toBe(false);
  expect([await saved, jsb.fileUtils.isFileExist(path)]).toEqual([true, true]);
});

test('an aborted download ends at once, and may be started again', async () => {
  const [url, path] = ['https://cdn.test/a.txt', `${jsb.fileUtils.getWritablePath()}a.txt`];
  network.reply(url, { body: 'whole' });
  const downloader = new jsb.Downloader();
  const heard = [];
  downloader.onError = (_task, code) => heard.push(code);
  downloader.onSuccess = ({ identifier }) => heard.push(identifier);
  downloader.abort(downloader.createDownloadTask(url, path, 'first'));
  expect(heard).toEqual([-4]);
  downloader.createDownloadTask(url, path, 'second');
  await game.step(5);
  expect([heard, jsb.fileUtils.getStringFromFile(path)]).toEqual([[-4, 'second'], 'whole']);
});
