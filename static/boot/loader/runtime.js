// What the two editions share: how they hand the runtime's files to PyScript and Pyodide.

export const realFetch = window.fetch.bind(window);
export const addressOf = (path) => new URL(path, document.baseURI).href;
export const nameOf = (path) => path.split("/").pop();
export const isModule = (path) => /\.m?js$/.test(path);

const supplied = new Map();

// The next fetch of this path gets this response, or promise of one.
export function supply(path, response) {
  supplied.set(addressOf(path), response);
  window.fetch = fetchSupplied;
}

async function fetchSupplied(resource, options) {
  const address = addressOf(resource.url ?? resource);
  const response = supplied.get(address) ?? realFetch(resource, options);
  supplied.delete(address);
  return response;
}

export function addToHead(tag, properties) {
  document.head.append(Object.assign(document.createElement(tag), properties));
}
