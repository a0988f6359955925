/** Has the browser download `file` under that name. */
export function saveFile(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari reads the address only once the download is confirmed.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
