export const t = (sentence, fields = {}) => sentence.replace(/\{(\w+)\}/g, (_, name) => fields[name]);
