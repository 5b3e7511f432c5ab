/** The written puzzles, from html/puzzles.py. Only a build has a page of them. @type {object[]} */
export const WRITTEN = [];
