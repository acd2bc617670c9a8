/** Browsers cut an element off at some height, Chromium on a dense screen at 11 million pixels. */
const TALLEST = 8_000_000;

interface ScrollRange {
  /** Of the element that holds the rows. */
  height: number;
  /** How many pixels of rows one scrolled pixel passes. */
  speed: number;
}

/** Rows that are too tall together pass faster than the table scrolls, so the last can be reached. */
export const scrollRange = (rowsHeight: number, room: number): ScrollRange =>
  rowsHeight <= TALLEST
    ? { height: rowsHeight, speed: 1 }
    : { height: TALLEST, speed: (rowsHeight - room) / (TALLEST - room) };
