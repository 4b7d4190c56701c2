// Builds a book of a test's own pages, with the real book's settings and assets.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";

/**
 * @param {Record<string, string>} pages Each page's Markdown, by its name without an extension.
 * @returns {string} The folder of the built book.
 */
export function buildSmallBook(pages) {
  const root = mkdtempSync(join(tmpdir(), "small-book-"));
  after(() => rmSync(root, { recursive: true }));
  for (const name of ["book.toml", "assets"]) {
    cpSync(new URL(`../../book/${name}`, import.meta.url), join(root, name), { recursive: true });
  }

  mkdirSync(join(root, "src"));
  let summary = "";
  for (const [name, text] of Object.entries(pages)) {
    writeFileSync(join(root, "src", `${name}.md`), text);
    summary += `- [${name}](${name}.md)\n`;
  }
  writeFileSync(join(root, "src/SUMMARY.md"), summary);

  execFileSync("mdbook", ["build", root], { stdio: "pipe" });
  return join(root, "book/");
}
