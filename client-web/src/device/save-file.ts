// Hands a file to the browser, as a download.
import { downloadKeptMs } from "../limits";

export function saveFile(file: Blob, name: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), downloadKeptMs);
}
