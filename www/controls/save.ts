import { element } from '../dom.js';

/** Hands the browser a file to download. */
export function save(name: string, content: BlobPart, type: string): void {
  const link = element('a');
  link.download = name;
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
