import { z } from 'zod';
import { id, takes } from '../command';

/** Searching itself is a view. */
export const searchContract = {
  /** Makes the searches that follow quicker, for a user who is about to type. */
  'search.prepare': takes({}).returns(),
  /** With an id, changes that saved search. */
  'search.save': takes({ id: id.optional(), name: z.string(), query: z.string() }).returns<{
    id: number;
  }>(),
  'search.forget': takes({ id }).returns(),
};
