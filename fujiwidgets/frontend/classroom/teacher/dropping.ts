// Handing in by dropping files, or folders of them, anywhere on the teacher's page.

import { useEffect, useState } from "preact/hooks";
import { useShell } from "../../context";
import { sendFiles } from "../../parts/controls/buttons";
import { handInWords } from "./words";

/** One more than the inbox takes, so that it says so. */
const MOST_FILES = 201;
const DEEPEST_FOLDER = 4;

/** Returns whether files are being held over the page. */
export function useDroppedFiles(): boolean {
  const { channel } = useShell();
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const listeners = new AbortController();
    const on = (
      name: "dragover" | "dragleave" | "drop",
      act: (event: DragEvent, files: DataTransfer) => void,
    ) =>
      addEventListener(
        name,
        (event) => {
          if (!event.dataTransfer?.types.includes("Files")) return;
          // Or the browser would leave the class to show the file.
          event.preventDefault();
          act(event, event.dataTransfer);
        },
        { signal: listeners.signal },
      );
    on("dragover", () => setOver(true));
    on("dragleave", (event) => event.relatedTarget || setOver(false));
    on("drop", async (_, { items }) => {
      setOver(false);
      // The items can be read only until the event returns.
      const found = [...items].map((item) => filesIn(item.webkitGetAsEntry() ?? item.getAsFile(), 0));
      const files = (await Promise.all(found)).flat().slice(0, MOST_FILES);
      if (files.length) await sendFiles(channel, "hand_in", files);
      else channel.showNotice(handInWords.noFiles);
    });
    return () => listeners.abort();
  }, []);
  return isOver;
}

async function filesIn(entry: FileSystemEntry | File | null, depth: number): Promise<File[]> {
  if (!entry || entry.name.startsWith(".") || depth > DEEPEST_FOLDER) return [];
  if (entry instanceof File) return [entry];
  if (entry.isFile)
    return new Promise((found) =>
      (entry as FileSystemFileEntry).file(
        (file) => found([file]),
        () => found([]),
      ),
    );
  const [reader, files] = [(entry as FileSystemDirectoryEntry).createReader(), [] as File[]];
  // A folder is read a hundred entries at a time.
  while (files.length < MOST_FILES) {
    const batch = await new Promise<FileSystemEntry[]>((found) => reader.readEntries(found, () => found([])));
    if (!batch.length) break;
    for (const inside of batch) files.push(...(await filesIn(inside, depth + 1)));
  }
  return files;
}
