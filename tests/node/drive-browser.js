// Drives Chromium for the tests: one [action, ...arguments] a line in, one JSON answer a line out.
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

const [executablePath, mermaidUrl] = process.argv.slice(2);
const mermaid = readFileSync(new URL("node_modules/mermaid/dist/mermaid.min.js", import.meta.url));
// No name resolves, so neither a page nor the browser itself reaches any host.
const args = ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND"];
const browser = await chromium.launch({ executablePath, args });
let page, seen;

const actions = {
  async open(url, { cdn, ...options }) {
    await page?.context().close();
    page = await browser.newPage(options);
    seen = { requests: [], complaints: [] };
    page.on("request", (request) => request.url() === url || seen.requests.push(request.url()));
    page.on("pageerror", (error) => seen.complaints.push(error.message));
    page.on("console", (line) => line.type() === "error" && seen.complaints.push(line.text()));
    await page.route(/^https?:/, (route) => {
      if (route.request().url() !== mermaidUrl || cdn === "down") return route.abort();
      const body = Buffer.concat([mermaid, Buffer.from(cdn === "altered" ? ";" : "")]);
      const headers = { "access-control-allow-origin": "*", "content-type": "text/javascript" };
      return route.fulfill({ body, headers });
    });
    await page.goto(url);
    const waiting = page.locator(".diagram:not(.drawn) > figcaption", { hasText: "Waiting" });
    await waiting.first().waitFor({ state: "detached" });
  },
  seen: () => seen,
  evaluate: (expression) => page.evaluate(expression),
  press: (key) => page.keyboard.press(key),
  waitFor: (selector) => page.locator(selector).first().waitFor({ state: "attached" }),
  prefer: (colorScheme) => page.emulateMedia({ colorScheme }),
};

for await (const line of createInterface({ input: process.stdin })) {
  const [action, ...values] = JSON.parse(line);
  try {
    console.log(JSON.stringify({ value: (await actions[action](...values)) ?? null }));
  } catch (error) {
    console.log(JSON.stringify({ error: error.message }));
  }
}
await browser.close();
