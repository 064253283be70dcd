'use strict';
// Each call of localStorage, as rows like those of rows.js. Node 20 has no localStorage and no SQLite, so the peer is Bun's
// `bun:sqlite`: prepared statements on the same table, with the same journal and the same flushing.

const isOurs = typeof jsb === 'object';
const { numbered, sizesAt } = (isOurs ? requireModule : require)('./contents.js');

function storageOverSqlite(job) {
  const database = new (require('bun:sqlite').Database)(`${job.writable}jsb.sqlite`);
  if (job.place === 'temporary') database.run('PRAGMA synchronous = OFF; PRAGMA journal_mode = MEMORY');
  database.run('CREATE TABLE data(key TEXT PRIMARY KEY, value TEXT)');
  const [get, set, remove, clear, key, count] = [
    'SELECT value FROM data WHERE key = ?',
    'REPLACE INTO data (key, value) VALUES (?, ?)',
    'DELETE FROM data WHERE key = ?',
    'DELETE FROM data',
    'SELECT key FROM data ORDER BY rowid LIMIT 1 OFFSET ?',
    'SELECT count(*) AS count FROM data',
  ].map((sql) => database.prepare(sql));
  return {
    getItem: (name) => get.get(name)?.value ?? null,
    setItem: (name, value) => void set.run(name, value),
    removeItem: (name) => void remove.run(name),
    clear: () => void clear.run(),
    key: (index) => key.get(index).key,
    get length() {
      return count.get().count;
    },
  };
}

module.exports = function listRows(job) {
  const storage = isOurs ? localStorage : storageOverSqlite(job);
  const row = (name, work, call, prepare, count) => {
    return { method: `localStorage.${name}`, work, peer: '`bun:sqlite`', ours: call, theirs: call, prepare, count };
  };
  /** Filling a kept store flushes each key, so it is done again only if a row has changed the keys. */
  const holding = (keys, value) => () => {
    if ([keys[0], keys[keys.length - 1]].every((key) => storage.getItem(key) === value)) return;
    storage.clear();
    for (const key of keys) storage.setItem(key, value);
  };
  return sizesAt(job.scale).flatMap(({ label, size, text, count }) => {
    const keys = numbered(job.place === 'kept' ? Math.min(count, 100) : count, (name) => `key${name}`);
    const among = `${keys.length} keys`;
    const batch = label === 'large' ? 2 : 10;
    const texts = [text.replace('1', '2'), text];
    return [
      row('getItem', size, () => storage.getItem('save'), holding(['save'], text)),
      row('setItem', size, (i) => storage.setItem('save', texts[i & 1]), holding(['save'], text), batch),
      row('getItem', among, (i) => storage.getItem(keys[i % keys.length]), holding(keys, '1')),
      row('key', among, (i) => storage.key(i % keys.length), holding(keys, '1')),
      row('length', among, () => storage.length, holding(keys, '1')),
      row('removeItem', among, (i) => storage.removeItem(keys[i]), holding(keys, '1'), 4),
      row('clear', among, () => storage.clear(), holding(keys, '1'), 1),
    ];
  });
};
