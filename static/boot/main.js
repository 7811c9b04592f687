// Shows the table, starts Python, and hands over to it.

function addressOf(path) {
  return new URL(path, document.baseURI).href;
}

function runModule(src) {
  return document.head.appendChild(Object.assign(document.createElement("script"), { type: "module", src }));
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
  keepEarlyInput();
  addEventListener("click", ({ target }) => target.closest("[data-reloads]") && location.reload());
  addEventListener("error", ({ message }) => cairnBoot.failed(message));
  addEventListener("unhandledrejection", ({ reason }) => cairnBoot.failed(reason));
  if (window.WebAssembly) {
    showProgress(0);
    replaceIndexedDB();
    loadRuntime();
  } else {
    fail(PROBLEMS.noWebAssembly());
  }
}
