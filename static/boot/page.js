export const root = document.documentElement;
export const byId = (id) => document.getElementById(id);

export function say(text) {
  byId("status-text").textContent = text;
}
