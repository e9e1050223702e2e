// Tells a log from a list or a robots.txt by its start. Whether it can be read is for the log reader to say.
import { readUrlLine } from 'robotlens/urls';

const HEAD_BYTES = 1 << 16;
const UTF_16_MARKS: Record<string, string> = { '255,254': 'utf-16le', '254,255': 'utf-16be' };

const LOG_NAME = /[._-]log(?:[.-][\d.-]+)?(?:\.gz)?$/i;
const W3C_FIELDS = /^#Fields:.*\bcs-/m;
/** A combined or common line, or a record of Caddy, Cloudflare or Vercel. */
const LOG_LINE =
  /\] "[A-Z]+ \S+ HTTP\/|\] "[^"]*" \d{3} |^\[?\{.*"(?:request":\s*\{|logger"|ClientRequest|ClientIP"|proxy":\s*\{|deploymentId")/;
const DIRECTIVE = /^(?:user-agent|(?:dis)?allow|sitemap)\s*:/i;

/** `name` decides only for a file that has no line of a list or a robots.txt, and is no sitemap. */
export function isLogText(text: string, name = ''): boolean {
  const head = text.slice(0, HEAD_BYTES);
  if (W3C_FIELDS.test(head)) return true;
  let [logged, others] = [0, 0];
  for (const line of head.split(/[\r\n]+/).map((each) => each.trim())) {
    if (line.startsWith('#')) continue;
    if (LOG_LINE.test(line)) logged++;
    else if (DIRECTIVE.test(line) || readUrlLine(line).kind === 'url') others++;
  }
  return logged > others || (others === 0 && !head.trimStart().startsWith('<') && LOG_NAME.test(name));
}

async function unzippedHead(file: Blob): Promise<Blob> {
  const reader = file.stream().pipeThrough(new DecompressionStream('gzip')).getReader();
  const pieces: BlobPart[] = [];
  try {
    for (let size = 0; size < HEAD_BYTES;) {
      const { value } = await reader.read();
      if (!value) break;
      pieces.push(value);
      size += value.length;
    }
    await reader.cancel();
  } catch {
    // What came before the damage is enough to go by.
  }
  return new Blob(pieces);
}

const headOf = async (blob: Blob) => new Uint8Array(await blob.slice(0, HEAD_BYTES).arrayBuffer());

/** A file that cannot be read is no log, and the reader of lists says why. */
export async function isLogFile(file: File): Promise<boolean> {
  try {
    let head = await headOf(file);
    if (head[0] === 0x1f && head[1] === 0x8b)
      head = await headOf(await unzippedHead(file.slice(0, HEAD_BYTES)));
    return isLogText(new TextDecoder(UTF_16_MARKS[head.subarray(0, 2).join()]).decode(head), file.name);
  } catch {
    return false;
  }
}
