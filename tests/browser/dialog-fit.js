// What test_dialogs.py measures in a dialog. It builds on fit.js.
/* global boxOf, isInside, isSeen, linesOf, overlap, range, textsOf */

const STAYS_IN_VIEW = ".dialog-head, .footer, .dialog > #status";
const HOLDS_ITS_TEXT = "button, label, a.button, summary, figure, .bests > div, .ring, .draft";
const SMALLEST_TEXT_PX = 13;

function wraps(node, start, end) {
  range.setStart(node, start);
  range.setEnd(node, end);
  return range.getClientRects().length > 1;
}

function brokenWords(element) {
  return textsOf(element).filter((node) => wraps(node, 0, node.length)).flatMap((node) =>
    [...node.data.matchAll(/[\p{L}\d,]+/gu)]
      .filter(({ 0: word, index }) => wraps(node, index, index + word.length))
      .map(([word]) => word));
}

function faultsOf(dialog, percent) {
  const frame = boxOf(dialog);
  const found = [];
  const seen = (selector) => [...dialog.querySelectorAll(selector)].filter(isSeen);
  const written = [...dialog.querySelectorAll(":not(svg, use, option, textarea, .unseen)")]
    .filter((each) => textsOf(each).length && isSeen(each));
  const solids = seen("button, select, textarea, summary, a.button, input, .card, .icon")
    .map((element) => ({ element, name: element.id || element.ariaLabel || element.textContent || element.localName, box: boxOf(element) }));
  const things = [...solids, ...written.flatMap(linesOf)]
    .map((thing) => ({ ...thing, layer: thing.element.closest(`${STAYS_IN_VIEW}, .draft-tableau, .rows, .hand`) }));

  if (!isInside(frame, new DOMRect(0, 0, innerWidth, innerHeight))) found.push("it leaves the window");
  if (dialog.scrollWidth > dialog.clientWidth) found.push("it scrolls sideways");
  const pinned = seen(STAYS_IN_VIEW).filter((each) => getComputedStyle(each).position === "sticky");
  const pinnedHeight = pinned.reduce((sum, each) => sum + boxOf(each).height, 0);
  if (dialog.scrollHeight > dialog.clientHeight && pinnedHeight > frame.height / 2) found.push("too much is pinned");
  // With larger text, a long word may have to break.
  if (percent === 100) found.push(...written.flatMap(brokenWords).map((word) => `${word} is broken`));
  const isTiny = (element) => parseFloat(getComputedStyle(element).fontSize) < SMALLEST_TEXT_PX;
  if (innerWidth >= 360) found.push(...written.filter(isTiny).map((each) => `${each.textContent} is too small`));
  for (const { element, name, box } of things) {
    const holder = element.closest(HOLDS_ITS_TEXT);
    if (box.left < frame.left || box.right > frame.right || (holder && !isInside(box, boxOf(holder)))) found.push(`${name} is cut off`);
  }
  things.sort((one, other) => one.box.top - other.box.top).forEach((one, index) => {
    for (const other of things.slice(index + 1)) {
      if (other.box.top > one.box.bottom) break;
      if (!overlap(one.box, other.box)) continue;
      const isMeant = [[one, other], [other, one]].some(([a, b]) =>
        (a.element !== b.element || a.element.matches("button, a, summary")) && a.element.contains(b.element) ||
        (a.element.matches("input") && getComputedStyle(a.element).opacity === "0" && a.element.parentNode.contains(b.element)) ||
        (pinned.includes(a.layer) && a.layer !== b.layer) ||
        (a.layer && a.layer === b.layer && a.element.matches(".card")));
      if (!isMeant) found.push(`${one.name} overprints ${other.name}`);
    }
  });
  return [...new Set(found)];
}

// Resizing is slow, so each scene is copied once, and every copy is measured in each window.
const scenes = {};

function keepScene(name) {
  scenes[name] = document.querySelector("dialog[open]").cloneNode(true);
  scenes[name].removeAttribute("open");
  scenes[name].querySelector("iframe")?.removeAttribute("src");
}

function sceneFaults(percent) {
  document.documentElement.style.fontSize = `${percent}%`;
  const found = Object.entries(scenes).flatMap(([name, dialog]) => {
    document.body.append(dialog);
    dialog.showModal();
    const faults = faultsOf(dialog, percent);
    dialog.close();
    dialog.remove();
    return faults.map((fault) => `${name} at ${percent}%: ${fault}`);
  });
  document.documentElement.style.fontSize = "";
  return found;
}
