/** Every page, with its headings and the sentences that open them. */
declare const INDEX: { url: string; label: string; entries: [title: string, anchor: string, gist: string][] }[];
