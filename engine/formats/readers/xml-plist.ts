import { UserError } from '../../../shared/errors';
import { runsOf } from '../contents';
import type { Reader } from '../input';
import { limits } from '../limits';
import type { Loose } from '../loose';
import { unescaped } from '../parsing/entities';
import { readPlist } from './safari';

/** Dates stay text, and numbers and data are left out: no bookmark needs them. */
const ELEMENT = /<(key|string|date)>([^<]*)<\/|<(\/?)(dict|array)>/g;

export const read: Reader = async (input, found) => {
  const document: unknown[] = [];
  const open: (unknown[] | Loose)[] = [];
  let key = '';
  const put = (value: unknown): void => {
    const parent = open.at(-1) ?? document;
    if (Array.isArray(parent)) parent.push(value);
    else if (key !== '__proto__') parent[key] = value;
  };
  for await (const run of runsOf(input, /<dict>/)) {
    for (const [, leaf, text, closes, container] of run.matchAll(ELEMENT)) {
      if (leaf === 'key') key = text!;
      else if (leaf) put(unescaped(text!));
      else if (closes) open.pop();
      else {
        const value = container === 'dict' ? {} : [];
        put(value);
        if (open.push(value) > limits.nesting) throw new UserError('it is nested too deeply');
      }
    }
  }
  if (open.length > 0) found.cutOff(input.name);
  return readPlist(document[0], input, found);
};
