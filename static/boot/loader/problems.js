// Why a start can fail, in the player's words.

import { t } from "../words.js";

const OUT_OF_MEMORY = /out of memory|allocate (\w+ )?memory|allocation failed|MemoryError/i;
const LONGEST_DETAIL = 140;

export const PROBLEMS = {
  noWebAssembly: () => t("The game could not start. This browser has no WebAssembly, or has it turned off."),
  oldBrowser: () => t("The game could not start. This browser is too old for it. Update it, or try another."),
  outOfMemory: () => t("The game could not start. There is not enough memory. Close other tabs or apps."),
  stalled: () => t("The game could not start. Loading has stalled. The connection may be lost."),
  connection: (file) => t("The game could not start. The connection was lost while loading {file}.", { file }),
  httpError: (file, status) =>
    status === 404
      ? t("The game could not start. The file {file} is missing from the server (error {status}).", { file, status })
      : t("The game could not start. The server could not send {file} (error {status}).", { file, status }),
  wrongType: (file, type) =>
    t("The game could not start. The server sent {file} with the wrong MIME type ({type}).", { file, type }),
  damaged: (file) =>
    t("The game could not start. The file {file} arrived damaged, or is from another version.", { file }),
  // Translators: {detail} is a technical message, in English.
  unexpected: (detail) => t("The game could not start. It met an error: {detail}", { detail }),
};

export function causeOf(error) {
  const detail = String(error).trim().split("\n").pop(); // a traceback ends with its cause
  const isUnreadableCode = error instanceof WebAssembly.CompileError || error instanceof SyntaxError;
  if (OUT_OF_MEMORY.test(detail)) return PROBLEMS.outOfMemory();
  if (isUnreadableCode && !detail.includes("JSON")) return PROBLEMS.oldBrowser();
  return PROBLEMS.unexpected(detail.slice(0, LONGEST_DETAIL));
}
