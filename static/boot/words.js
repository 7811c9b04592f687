// The language of the HTML and of these scripts. The build makes each from the one catalogue.

import { ENGLISH, FIRST_WEEKDAYS, LANGUAGES } from "cairn:facts";

const ATTRIBUTES = ["aria-label", "title"];
const packs = Object.assign((window.cairnLanguages ??= {}), { en: ENGLISH });
const translated = []; // how to write each piece of HTML text again, in another language
let pack = ENGLISH;

export const filled = (sentence, fields) => sentence.replace(/\{(\w+)\}/g, (_, name) => fields[name]);

export const t = (sentence, fields) => filled(pack.phrases[sentence] ?? sentence, fields);

// One of Python's own sentences, by the name that tools/build/early_play.py gives it.
export const word = (name, fields) => filled(pack.words[name], fields);

// How tables look in this language: see tools/build/early_looks.py.
export const looks = () => pack.words.looks;

export function translate(element) {
  const follow = (english, write) => {
    const sentence = english.trim().replace(/\s+/g, " ");
    const update = () => write(english.replace(english.trim(), (same) => pack.phrases[sentence] || same));
    if (sentence) translated.push(update);
    if (sentence && pack !== ENGLISH) update();
  };
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT | NodeFilter.SHOW_ELEMENT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    if (node.nodeType === Node.TEXT_NODE) follow(node.data, (text) => (node.data = text));
    else for (const name of ATTRIBUTES) follow(node.getAttribute(name) ?? "", (text) => node.setAttribute(name, text));
  }
  return element;
}

// The browser's locales, less any that is malformed or that reads Traditional Chinese.
const locales = navigator.languages.flatMap((tag) => {
  try {
    const { language, script, region } = new Intl.Locale(tag).maximize();
    return script === "Hant" ? [] : { tag, language, region };
  } catch {
    return [];
  }
});

// `choice` is a language's code, or "system". The browser's own locale says how to write dates.
export function languageFor(choice) {
  const code = [choice, ...locales.map(({ language }) => language), "en"].find((each) => Object.hasOwn(LANGUAGES, each));
  const { tag = code, region } = locales.find(({ language }) => language === code) ?? new Intl.Locale(code).maximize();
  return { code, locale: tag, firstWeekday: FIRST_WEEKDAYS[region] ?? 1, script: packs[code] ? null : LANGUAGES[code] };
}

export function useLanguage(code) {
  if (pack === packs[code]) return;
  pack = packs[code];
  document.documentElement.lang = code;
  for (const update of translated) update();
}
