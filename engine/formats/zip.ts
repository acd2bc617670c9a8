import { openPromise, type Entry, type ZipFile } from 'yauzl';
import { messageOf, UserError } from '../../shared/errors';
import { decodeText } from '../text/decode';
import type { Chunks } from '../text/decode-chunks';
import type { Collector } from './collector';
import { CHUNK_BYTES, type Input } from './input';
import { limits, megabytes } from './limits';
import { checkFileCount, readMembers, worthReading, type Member } from './members';
import { top } from './place';

const OFFICE_MARK = /^(\[Content_Types\]\.xml|mimetype)$/;

/** The stream fails if it gives more than the size that was checked. Its short chunks are joined. */
async function* inflated(zip: ZipFile, entry: Entry): AsyncGenerator<Buffer, void> {
  let joined = Buffer.alloc(0);
  for await (const chunk of await zip.openReadStreamPromise(entry)) {
    joined = Buffer.concat([joined, chunk as Buffer]);
    if (joined.length < CHUNK_BYTES) continue;
    yield joined;
    joined = Buffer.alloc(0);
  }
  yield joined;
}

async function memberInput(zip: ZipFile, entry: Entry, name: string): Promise<Input> {
  const size = entry.uncompressedSize;
  let head: Buffer = Buffer.alloc(0);
  for await (head of inflated(zip, entry)) break;
  const chunks = (): Chunks => (head.length === size ? [head] : inflated(zip, entry));
  return { name, size, head, chunks, place: top };
}

async function membersOf(zip: ZipFile): Promise<Member[]> {
  checkFileCount(zip.entryCount);
  const allowed = Math.min(limits.fileBytes, limits.expanded(zip.fileSize));
  const members: Member[] = [];
  let expanded = 0;
  for await (const entry of zip.eachEntry()) {
    expanded += entry.uncompressedSize;
    if (expanded > allowed) throw new UserError(`it expands to more than ${megabytes(allowed)}`);
    // Many archivers write UTF-8 names without saying so.
    const folders = decodeText(entry.fileNameRaw)
      .split(/[/\\]/)
      .filter((name) => name !== '.');
    const name = folders.pop()!;
    if (name) members.push({ folders, name, open: () => memberInput(zip, entry, name) });
  }
  return members;
}

/** Applies to a flat list of members the rule that a folder on disk is listed by. */
function chosen(members: Member[], depth = 0): Member[] {
  if (depth > limits.folderDepth) return members;
  const byName = new Map<string, Member[]>();
  for (const member of members) {
    const name = member.folders[depth] ?? member.name;
    if (!byName.get(name)?.push(member)) byName.set(name, [member]);
  }
  return worthReading([...byName.keys()]).flatMap((name) => {
    const named = byName.get(name)!;
    const deeper = named.filter(({ folders }) => folders.length > depth);
    return [
      ...named.filter(({ folders }) => folders.length === depth),
      ...chosen(deeper, depth + 1),
    ];
  });
}

/** Reads the bookmark files in a zip without unpacking it. */
export async function readZip(
  path: string,
  found: Collector,
  progress: (share: number) => void,
): Promise<string> {
  const zip = await openPromise(path, { autoClose: false, decodeStrings: false }).catch(
    (error: unknown) => {
      throw new UserError(`the zip is cut off or damaged (${messageOf(error).split('.')[0]!})`);
    },
  );
  try {
    const members = await membersOf(zip);
    if (members.some(({ folders, name }) => folders.length === 0 && OFFICE_MARK.test(name))) {
      throw new UserError('it is an office document. Save it as CSV or text first');
    }
    const formats = await readMembers(chosen(members), found, progress);
    if (formats.length > 0) return 'zip';
    throw new UserError(found.reading.warnings[0]?.slice(0, -1) ?? 'it holds no bookmark files');
  } finally {
    zip.close();
  }
}
