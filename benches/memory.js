// The page's memory over many edits.
import { press } from "./controls.js";

/** @param {import("./run.js").Open} open */
export async function memory(open) {
  const page = await open("dist/");
  await press(page, "My stats");
  await page.getByRole("complementary").waitFor();
  const session = await page.context().newCDPSession(page);
  const rows = [];
  for (let edits = 500; edits <= 2500; edits += 500) {
    const wasm = await page.evaluate(async () => {
      const { type } = await import(`${location.origin}/benches/shared.js`);
      for (let run = 0; run < 500; run++) {
        // Two fields in turn, so that every edit is an undo step.
        type(run % 2 ? "damage_pct" : "crit_damage", 100 + (run % 97));
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      }
      const start = /** @type {HTMLScriptElement} */ (document.querySelector("script[type=module]")).src;
      return (await (await import(new URL("app.js", start).href)).default()).memory.buffer.byteLength;
    });
    await session.send("HeapProfiler.collectGarbage");
    const [heap, dom] = [await session.send("Runtime.getHeapUsage"), await session.send("Memory.getDOMCounters")];
    rows.push({ edits, "wasm MB": +(wasm / 1e6).toFixed(2), "JavaScript MB": +(heap.usedSize / 1e6).toFixed(2), nodes: dom.nodes });
  }
  await page.close();
  return rows;
}
