// Shows the table, starts Python, and hands over to it.

import { keepEarlyInput, playEarlyInput } from "./early-input.js";
import { fail, fetchAsset, finishLoading, startPython } from "./loader/index.js";
import { isFramed, linkedDeal, paintedDeals, showBoard, showOpening, storagePrefix } from "./opening.js";
import { byId, root } from "./page.js";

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
  fetchAsset,
  failed: fail,
  handOver() {
    finishLoading();
    playEarlyInput();
  },
};

showOpening();
showArt();
keepEarlyInput();
addEventListener("click", ({ target }) => target.closest("[data-reloads]") && location.reload());
startPython();
