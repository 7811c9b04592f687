// What the link says, and what this page or frame has stored.

import { CHOICES, FRAME_PARAMETERS, PREFIX, STORAGE_KEYS, VERSION } from "cairn:facts";

const parameters = new URLSearchParams(location.search);
export const parameter = (name) => parameters.get(name)?.trim().toLowerCase();
export const isFramed = window.parent !== window;
export const isPreview = isFramed && parameter("preview") === "1";

function named(names) {
  const given = names.filter((name) => parameters.has(name));
  return given.map((name) => `${name}=${parameters.get(name)}`).join("&");
}

// Frames of one origin can see each other, even when they cannot see the page around them.
function twinsBefore() {
  const siblings = Array.from({ length: parent.length }, (_, index) => parent[index]);
  return siblings.slice(0, Math.max(siblings.indexOf(window), 0)).filter((sibling) => {
    try {
      return sibling.location.href === location.href;
    } catch {
      return false; // another site's
    }
  }).length;
}

// A frame never shares the player's own saves. One with no id is known by what its link asks for.
export function storagePrefix() {
  if (!isFramed) return PREFIX;
  const twins = twinsBefore();
  return `${PREFIX}frame:${encodeURIComponent(named(["id"]) || named(FRAME_PARAMETERS))}${twins ? `@${twins}` : ""}:`;
}

export function stored(key) {
  try {
    const record = JSON.parse(localStorage.getItem(storagePrefix() + key));
    return record?.version <= VERSION && !isPreview ? record : null;
  } catch {
    return null; // blocked or damaged, which Python will report
  }
}

export function store(key, record) {
  try {
    localStorage.setItem(storagePrefix() + key, JSON.stringify(record));
  } catch {
    // Python gets it all the same, and says that it cannot save.
  }
}

const ifAllowed = (name, value) => (CHOICES[name].includes(value) ? value : undefined);
export const linkedSetting = (name) => ifAllowed(name, parameter(name));
export const savedSetting = (name) => ifAllowed(name, stored(STORAGE_KEYS.setting + name)?.value);
export const setting = (name) => linkedSetting(name) ?? savedSetting(name) ?? CHOICES[name][0];
