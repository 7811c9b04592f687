// Puts a view on the page: for each element id, its attributes (game/view/attributes.py).

import { FACE } from "cairn:facts";
import { byId } from "./page.js";

export function paint(view) {
  for (const [id, attributes] of Object.entries(view)) fill(byId(id), attributes);
}

function fill(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name === "children") fillChildren(element, value);
    else if (name === "text") {
      if (element.textContent !== String(value)) element.textContent = value;
    } else if (name === "checked" || (name === "value" && element.matches("select, textarea, [type=range]"))) {
      if (element[name] !== value) element[name] = value;
    } else if (value === null) element.removeAttribute(name);
    else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
}

// Children are reused, so that the one with the focus keeps it.
function fillChildren(parent, nodes) {
  nodes.forEach(([tag, attributes], index) => {
    let child = parent.children[index];
    if (child?.localName !== tag) {
      child?.remove();
      child = parent.insertBefore(document.createElement(tag), parent.children[index] ?? null);
      if (attributes.class === "card") child.innerHTML = FACE;
    }
    for (const name of child.getAttributeNames()) if (!(name in attributes)) child.removeAttribute(name);
    fill(child, attributes);
  });
  while (parent.children.length > nodes.length) parent.lastElementChild.remove();
}
