import { Groups } from '../../shared/groups';
import type { SitePage } from './site-graph';

const FEWEST_PAGES = 6;
const LEAST_AGREEMENT = 0.5;
/** "Previous" and "Next" lead to each page once; "Up" leads to a parent from all of its children. */
const LEAST_FAN_IN = 1.5;
const MOST_FAN_IN_OF_SEQUENCE = 1.15;
const ANCESTORS_TRIED = 5;

type Step = [from: SitePage, to: SitePage];

/** How many links lead to each of their targets, on average. */
const fanIn = (steps: Step[]): number => steps.length / new Set(steps.map(([, to]) => to)).size;

/**
 * The links that a site's template puts in one place on every page. What each is for shows in where
 * it leads, whatever its language or icon.
 */
export class Template {
  private readonly slots: Step[][];
  private readonly neighbours = new Groups<SitePage, SitePage>();

  constructor(pages: SitePage[]) {
    const slots = new Groups<string, Step>();
    for (const page of pages)
      for (const [name, target] of page.slots)
        if (target.page) slots.add(name, [page, target.page]);
    this.slots = [...slots.values()].filter((steps) => steps.length >= FEWEST_PAGES);
    for (const steps of this.slots)
      if (steps.length > pages.length / 2 && fanIn(steps) <= MOST_FAN_IN_OF_SEQUENCE)
        for (const [from, to] of steps) this.neighbours.add(from, to);
  }

  /** Whether one page is the other's "Previous" or "Next". */
  turnsTo(from: SitePage, to: SitePage): boolean {
    return this.neighbours.of(from).includes(to);
  }

  /** Each page's "Up": the slot that agrees best with a first outline, and how far it can be trusted. */
  upLinks(
    draft: Map<SitePage, SitePage>,
    home: SitePage,
  ): Map<SitePage, { to: SitePage; trust: number }> {
    const isAbove = ([from, to]: Step): boolean => {
      let at = draft.get(from);
      for (let left = ANCESTORS_TRIED; at && at !== to && left > 0; left--) at = draft.get(at);
      return at === to;
    };
    const rated = this.slots.flatMap((steps) => {
      const inner = steps.filter(([, to]) => to !== home);
      const spread = fanIn(inner);
      if (inner.length < FEWEST_PAGES || spread < LEAST_FAN_IN || spread === inner.length)
        return [];
      const agreement = steps.filter(([from, to]) => draft.get(from) === to).length / steps.length;
      const trust = steps.filter(isAbove).length / steps.length;
      return agreement < LEAST_AGREEMENT ? [] : { steps, agreement, trust };
    });
    return new Map(
      rated
        .sort((a, b) => a.agreement - b.agreement)
        .flatMap(({ steps, trust }) => steps.map(([from, to]) => [from, { to, trust }] as const)),
    );
  }
}
