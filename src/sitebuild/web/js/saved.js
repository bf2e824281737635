// The reader's work in localStorage: {version, code, passed} under one key for each exercise,
// so that two tabs never write over each other's exercises.

export const VERSION = 1;
// Sites under one host, as on GitHub Pages, share their storage.
export const PREFIX = `maskinlaering:${new URL("../../", import.meta.url).pathname}:`;

/** What `action` returns, or undefined where storage is blocked, full or damaged. */
export function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

export const isRecord = (record) =>
  record?.version === VERSION &&
  typeof record.code === "string" &&
  typeof record.passed === "boolean";

export const stored = (id) => attempt(() => JSON.parse(localStorage.getItem(PREFIX + id)));

export function load(id) {
  const record = stored(id);
  return isRecord(record) ? record : undefined;
}

/** Whether it was saved. Solved stays solved, and a newer format is left as it is. */
export function save(id, code, passed = false) {
  if (stored(id)?.version > VERSION) return false;
  const record = { version: VERSION, code, passed: passed || Boolean(load(id)?.passed) };
  return Boolean(
    attempt(() => {
      localStorage.setItem(PREFIX + id, JSON.stringify(record));
      return true;
    }),
  );
}

/** Calls `update` with an id when another tab changes it, and with none when any may have changed. */
export function watch(update) {
  addEventListener("storage", ({ key }) => {
    if (key === null || key.startsWith(PREFIX)) update(key?.slice(PREFIX.length));
  });
  addEventListener("pageshow", ({ persisted }) => persisted && update());
}
