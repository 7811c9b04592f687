// Installs the service worker once the game runs. By then the page has every file that it needs,
// so an update can take over without getting mixed in.

async function prepareForOffline() {
  const registration = await navigator.serviceWorker.register("sw.js");
  const welcome = (worker) => {
    const invite = () => worker.state === "installed" && worker.postMessage("ready");
    worker?.addEventListener("statechange", invite);
    if (worker) invite();
  };
  welcome(registration.waiting);
  welcome(registration.installing);
  registration.addEventListener("updatefound", () => welcome(registration.installing));

  const isFirstTime = !registration.active;
  await navigator.serviceWorker.ready;
  byId("offline-ready").hidden = false;
  if (isFirstTime) byId("note").textContent = byId("offline-ready").textContent;
  else await registration.update().catch((error) => leaveIfRemoved(registration, error));
}

// Or the game would stand in for ever for the next site at this address, as on a local port.
async function leaveIfRemoved(registration, error) {
  if (/\b404\b/.test(error.message)) await registration.unregister();
}

function afterStart() {
  // Without a service worker the game plays on, and makes no promise about being offline.
  if (!isFramed) prepareForOffline().catch(() => {});
}
