import { runsOf } from '../contents';
import type { Input } from '../input';

const LINE_BREAK = /\r\n?|(?<!\r)\n/;
const UNDERLINE = /^ {0,3}(?:={2,}|-{2,})\s*$/;
/** A line with a link is left out, since dashes below it are meant to part it from the next. */
const NO_HEADING = /^(?:\s|[#>`~<]|[-*+] |\d+[.)] |[-=*_\s]*$)|\]\(|:\/\//;

/** Streams the lines that are not blank, a batch at a time. An underlined heading gets `#` marks. */
export async function* markdownLines(input: Input): AsyncGenerator<string[]> {
  let held = '';
  let startsParagraph = true;
  let isFirst = true;
  for await (const run of runsOf(input, LINE_BREAK)) {
    const lines: string[] = [];
    // Each run but the first starts with the break that ends the line before it.
    for (const line of run.split(/\r\n?|\n/).slice(isFirst ? 0 : 1)) {
      if (startsParagraph && UNDERLINE.test(line) && !NO_HEADING.test(held)) {
        lines.push(`${line.includes('=') ? '#' : '##'} ${held}`);
        held = '';
        continue;
      }
      if (held) lines.push(held);
      startsParagraph = !held || held.startsWith('#');
      held = line.trim() && line;
    }
    isFirst = false;
    yield lines;
  }
  if (held) yield [held];
}
