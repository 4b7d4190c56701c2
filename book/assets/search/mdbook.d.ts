// What the search uses of mdBook's own scripts.

/** The text under one heading. Prose, table cells and code are run together in `body`. */
interface IndexedSection {
  title: string;
  body: string;
  /** The titles of the chapters above it, then its own, with " » " between them. */
  breadcrumbs: string;
}

interface SearchIndex {
  /** Each section's address from the book's root. The keys of `docs` are positions in this list. */
  doc_urls: string[];
  index: { documentStore: { docs: Record<string, IndexedSection> } };
  results_options: { limit_results: number };
}

interface Window {
  /** mdBook fills it in when the reader first opens the search bar. */
  search: SearchIndex;
}

declare const path_to_root: string;

declare const elasticlunr: {
  Index: { prototype: { search(): unknown[] } };
  defaultStopWords: Record<string, boolean>;
  stemmer(word: string): string;
};
