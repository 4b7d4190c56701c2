// Reads a log through `studylog serve`, with the program that `.ci/wheel` has installed.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { launch, search } from "./site.js";

const studylog = fileURLToPath(new URL("../../target/installed/bin/studylog", import.meta.url));
const skip = !existsSync(studylog) && !process.env.CI && "`.ci/wheel` has not been run";
const browser = await launch();
after(() => browser.close());

test("an open page reloads after a change, and Ctrl-C leaves nothing behind", { skip }, async (context) => {
  const [log, scratch] = ["log-", "scratch-"].map((name) => mkdtempSync(join(tmpdir(), name)));
  execFileSync(studylog, ["init", log]);
  const server = spawn(studylog, ["serve", "--port", "0"], { cwd: log, env: { TMPDIR: scratch } });
  context.after(() => {
    server.kill();
    for (const folder of [log, scratch]) rmSync(folder, { recursive: true });
  });
  const [address] = String(await once(server.stdout, "data")).match(/http\S+/);

  const page = await browser.newPage();
  await page.goto(address);
  appendFileSync(join(log, "book/src/introduction.md"), "\n경계값을 조심하자\n");
  await page.locator("main", { hasText: "경계값을 조심하자" }).waitFor();
  assert.equal(await page.locator("[role=note]").count(), 0);
  await page.waitForLoadState();
  assert.deepEqual((await search(page, "경계값"))[0].marked, ["경계값"]);

  server.kill("SIGINT");
  assert.deepEqual(await once(server, "exit"), [130, null]);
  assert.deepEqual(readdirSync(scratch), []);
});

test("a page of mdBook 0.4 says what it lacks", async () => {
  const page = await browser.newPage();
  await page.setContent('<input id="searchbar"><main><h1>A chapter</h1></main>');
  await page.addScriptTag({ path: fileURLToPath(new URL("../../book/assets/search.js", import.meta.url)) });
  assert.match(await page.locator("main > :first-child").textContent(), /older than 0\.5.*studylog serve/);
});
