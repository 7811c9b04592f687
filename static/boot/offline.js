// Installs the service worker once the game runs, and lets an update in when that is safe.

async function prepareForOffline() {
  // Now every file that this version can need is in the page, so a newer one cannot get mixed in.
  await Promise.all(COURTS.map((path) => Object.assign(new Image(), { src: path }).decode().catch(() => {})));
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
  else await registration.update();
}

function afterStart() {
  // Without a service worker the game plays on, and makes no promise about being offline.
  if (!isFramed) prepareForOffline().catch(() => {});
}
