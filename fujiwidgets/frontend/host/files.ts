// Downloads and uploads.

import type { Download } from "../wire";

// Safari adds an extension to a file whose type does not match its name.
const TYPES: Record<string, string> = {
  json: "application/json",
  csv: "text/csv;charset=utf-8",
  html: "text/html;charset=utf-8",
  zip: "application/zip",
};

/** Uses a Blob, because following an ordinary link would shut down the page's kernel. */
export function download({ name, text, isBase64 }: Download): void {
  const type = TYPES[name.split(".").pop() ?? ""] ?? "application/octet-stream";
  const content = isBase64 ? Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0)) : text;
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(new Blob([content], { type }));
  anchor.download = name;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}

/** Bytes, not text, so that Python alone decides what the encoding is. */
export async function base64(file: File): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}
