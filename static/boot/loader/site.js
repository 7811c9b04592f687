// The edition that a web server sends.

export { loadRuntime } from "./download.js";
export { afterStart } from "./offline.js";
export { realFetch as fetchAsset } from "./runtime.js";

export const canLoad = location.protocol !== "file:";
