// Shows the table, starts Python, and hands over to it.

function addressOf(path) {
  return new URL(path, document.baseURI).href;
}

function runModule(src) {
  return document.head.appendChild(Object.assign(document.createElement("script"), { type: "module", src }));
}

// The cards get the network and the processor first. A page out of sight draws no frame.
function afterAFrame() {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, document.hidden ? 0 : 1500);
  });
}

async function showArt() {
  await afterAFrame();
  root.toggleAttribute("data-art", true);
  await afterAFrame();
  byId("all-art").hidden = false;
}

// Internal: game/web/boot.py is its only user.
window.cairnBoot = {
  storagePrefix,
  isFramed,
  paintedDeals,
  linkedDeal,
  showBoard,
  failed: (detail) => fail(PROBLEMS.unexpected(detail)),
  handOver() {
    endProgress();
    playEarlyInput();
    afterStart();
  },
};

if (location.protocol === "file:" && !root.hasAttribute("data-one-file")) {
  root.dataset.state = "failed";
} else {
  showOpening();
  showArt();
  keepEarlyInput();
  addEventListener("click", ({ target }) => target.closest("[data-reloads]") && reload());
  addEventListener("error", ({ message }) => cairnBoot.failed(message));
  addEventListener("unhandledrejection", ({ reason }) => cairnBoot.failed(reason));
  if (window.WebAssembly) {
    showProgress(0);
    replaceIndexedDB();
    afterAFrame().then(loadRuntime);
  } else {
    fail(PROBLEMS.noWebAssembly());
  }
}
