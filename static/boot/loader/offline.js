// Installs the service worker once the game runs. By then the page has every file that it needs,
// so a newer worker can take over without the page mixing files of two releases.

import { root, say } from "../page.js";
import { t } from "../words.js";

const ONE_FILE = /\/cairn-solitaire(\.html)?$/; // some hosts take the ending off links

const report = (isReady) => (root.dataset.offline = isReady ? "ready" : "failed");

export function afterStart() {
  addEventListener("click", explainFailedDownload);
  if (window.parent === window) prepareForOffline().catch(() => report(false));
}

async function prepareForOffline() {
  const { serviceWorker } = navigator;
  const registration = await serviceWorker.register("sw.js");
  const follow = (worker) =>
    worker?.addEventListener("statechange", () => {
      if (worker.state !== "redundant") greet(registration);
      else if (!registration.active) report(false);
    });
  [registration.installing, registration.waiting, registration.active].forEach(follow);
  registration.addEventListener("updatefound", () => follow(registration.installing));
  new MutationObserver(() => greet(registration)).observe(root, { attributeFilter: ["lang"] });

  greet(registration);
  if (registration.active) await registration.update().catch(() => leaveIfRemoved(registration));
}

// Tells the workers this page's language, so that they store its files. A waiting worker then takes
// over, and the active one answers whether the game is ready to be played offline.
function greet({ waiting, active }) {
  const greeting = { language: root.lang };
  waiting?.postMessage(greeting);
  if (active?.state !== "activated") return;
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data: isReady }) => report(isReady);
  active.postMessage(greeting, [port2]);
}

// Unregisters the worker if the server no longer has the game. Otherwise the cached game would hide
// the next site that is served at this address, which is common on a local port.
async function leaveIfRemoved(registration) {
  if ([404, 410].includes(await statusOf("sw.js"))) {
    await registration.unregister();
    report(false);
  }
}

// Tells the player if the one-file edition cannot be downloaded. It is as big as the whole site,
// so the service worker keeps no copy of it.
async function explainFailedDownload(event) {
  const link = event.target.closest?.("a[download]");
  if (!ONE_FILE.test(link?.pathname)) return;
  if (!navigator.onLine) event.preventDefault();
  const status = await statusOf(link.href);
  if (!status) say(t("The file cannot be downloaded while you are offline. The game itself still works."));
  else if (status >= 400) say(t("The server could not send the file (error {status}).", { status }));
}

// The HTTP status of this address, or 0 when the server is out of reach.
async function statusOf(address) {
  const response = await fetch(address, { method: "HEAD", cache: "no-store" }).catch(() => Response.error());
  return response.status;
}
