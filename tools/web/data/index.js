/**
 * A section or house rule: its first paragraph, any link that closed that, and its other paragraphs, one to a line.
 * @typedef {object} Indexed
 * @property {string} title
 * @property {string} anchor
 * @property {string} opening
 * @property {{ words: string, address: string }} [see]
 * @property {string} rest
 * @property {string[]} [asked] other ways to ask for it, never shown
 * @typedef {{ url: string, label: string, counts?: true, entries: Indexed[] }[]} Index `counts` marks the counter's page
 */

/** From lookup.py. Only a build has a book to list. @type {Index} */
export const INDEX = [];
