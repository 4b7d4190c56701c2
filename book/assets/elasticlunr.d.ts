// The part of mdBook's search library that search.js touches.

interface SearchSection {
  title: string;
  body: string;
  breadcrumbs: string;
}

interface SearchResult {
  ref: string;
  score: number;
  doc: SearchSection;
}

interface SearchIndex {
  documentStore: { docs: Record<string, SearchSection> };
  search(this: SearchIndex, query: string, options: unknown): SearchResult[];
}

declare const elasticlunr: { Index: { prototype: SearchIndex } };
