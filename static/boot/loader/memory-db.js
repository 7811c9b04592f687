// PyScript opens IndexedDB as it starts, and never starts where that is blocked, as in many
// frames. The game keeps nothing there, so PyScript gets an empty stand-in everywhere.

export function replaceIndexedDB() {
  const answer = (result) => {
    const request = { result };
    queueMicrotask(() => request.onsuccess?.({ target: request }));
    return request;
  };
  const store = { getAllKeys: () => answer([]), get: () => answer(), put: () => answer(), delete: () => answer(), clear: () => answer() };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  Object.defineProperty(window, "indexedDB", { value: { open: () => answer(database) }, configurable: true });
}
