// The edition that a web server sends.

import { ADDRESSES } from "cairn:facts";
import { realFetch } from "./runtime.js";

export { loadRuntime } from "./download.js";
export { afterStart } from "./offline.js";

export const canLoad = location.protocol !== "file:";
export const fetchAsset = (path) => realFetch(ADDRESSES[path]);
