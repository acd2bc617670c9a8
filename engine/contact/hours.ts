import type { Detail } from '../../shared/contact';
import { anyWord, asOneText, type Extractor, labelOf, traceOf } from './extractor';

const DAY = [
  '(?:mon|tues|wednes|thurs|fri|satur|sun|week)days?|mon|tues?|weds?|thu(?:rs?)?|fri|sat|sun|m ?[-–] ?f|daily|weekends?|every ?day|(?:7|seven) days(?: a week)?',
  '(?:mon|diens|donners|frei|sams|sonn|werk)tags?|mittwochs?|täglich|mo|di|mi|do|fr|sa|so',
  '(?:lun|mar|mercre|jeu|vendre|same)di|dimanche|tous les jours|lun|mar|mer|jeu|ven|sam|dim',
  'lunes|martes|mi[eé]rcoles|jueves|viernes|s[aá]bados?|domingos?|todos los días',
  '(?:lune|marte|mercole|giove|vener)d[iì]|sabato|domenica|tutti i giorni|gio|sab|dom',
  '(?:maan|dins|woens|donder|vrij|zater|zon)dag|dagelijks|ma|wo|vr|za|zo',
].join('|');
const THROUGH = '[-–—]|to|through|thru|until|till?|bis|à|au|a|al|alle|hasta|tot(?: en met)?|t/m';
const DAYS = new RegExp(
  `(?<![\\p{L}\\d])(?:${DAY})\\.?(?!\\p{L})(?: ?(?:${THROUGH}|[,&/+]|and|und|et|y|e|en) ?(?:${DAY})\\.?(?!\\p{L})){0,6}`,
  'giu',
);
const CLOCK =
  '(?:(?:[01]?\\d|2[0-4])(?:[:.h][0-5]\\d)?(?!\\d)(?: ?(?:[ap]\\.?m\\b\\.?|uhr|uur|h\\b))?|noon|midnight)';
const SPAN = `${CLOCK} ?(?:${THROUGH}) ?(?:las )?${CLOCK}`;
const CLOSED = 'closed|geschlossen|ruhetag|fermé|cerrado|chiuso|gesloten';
const TIMES = new RegExp(
  `(?<!\\d[:.]?)(?:${SPAN}(?: ?(?:[,&/]|and|und|et|y|e|en) ?(?:de |dalle )?${SPAN})?(?: \\(?[ECMP][SD]?T\\b\\)?)?|\\b(?:${CLOSED})|24 hours)`,
  'giu',
);
const LINK = /^[\s:,|–(-]{0,4}(?:(?:from|between|von|de|dalle|van|on|open) )?$/i;
const HAS_CLOCK = new RegExp(`\\d[:.h]\\d\\d|\\d ?(?:[ap]\\.?m|uhr|uur|h)\\b|${CLOSED}`, 'i');
const PREDICATE = anyWord(
  'hours|open(?:ing)?|\\p{L}*zeiten|geöffnet|horaires?|ouvert(?:ure)?|horarios?|orari[o]?|openingstijden',
);
const SEVERAL_DAYS = new RegExp(
  `(?:${DAY})\\P{L}.*(?<!\\p{L})(?:${DAY})(?!\\p{L})|daily|week|days|täglich|tous|todos|tutti|dagelijks|m ?[-–] ?f`,
  'iu',
);
const LINES_ABOVE_TRIED = 4;

/** Days and times that stand side by side, in either order, by where they start. */
function* pairsIn(text: string): Generator<{ matched: string; index: number }> {
  const marksOf = (pattern: RegExp): { pattern: RegExp; index: number; end: number }[] =>
    [...text.matchAll(pattern)].map(({ 0: { length }, index }) => ({
      pattern,
      index,
      end: index + length,
    }));
  const times = marksOf(TIMES);
  if (times.length === 0) return;
  const marks = [...times, ...marksOf(DAYS)].sort((a, b) => a.index - b.index);
  for (const [at, { pattern, index, end }] of marks.entries()) {
    const next = marks[at + 1];
    if (
      next &&
      next.pattern !== pattern &&
      next.index >= end &&
      LINK.test(text.slice(end, next.index))
    )
      yield { matched: text.slice(index, next.end), index };
  }
}

/** A day may stand to the left of its times, or above them, so lines are read as one text. */
export const hours: Extractor = (sheet) => {
  const { lines } = sheet;
  const { text, placeOf } = asOneText(lines);
  const found: Detail[] = [];
  let [end, lastAt] = [0, -Infinity];
  for (const { matched, index } of pairsIn(text)) {
    // In a list, the times of one day also stand before the next day's name. The first reading wins.
    if (index < end) continue;
    const { at } = placeOf(index);
    const near = lines.slice(Math.max(0, at - LINES_ABOVE_TRIED), at + 1);
    const isAnnounced = at - lastAt <= 2 || near.some((line) => PREDICATE.test(line.text));
    // One day with its times and no word about opening is an event.
    if (!isAnnounced && !(HAS_CLOCK.test(matched) && SEVERAL_DAYS.test(matched))) continue;
    [end, lastAt] = [index + matched.length, at];
    const label = labelOf(sheet, at, '');
    found.push({
      kind: 'hours',
      value: matched.replaceAll('\n', ' ').replace(/\((?!.*\))/, ''),
      label: PREDICATE.test(label) ? '' : label,
      trace: traceOf(sheet, at, matched.split('\n')[0]!),
    });
  }
  return found;
};
