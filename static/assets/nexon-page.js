// The page that fetches a character from Nexon, and hands the responses to the calculator's importer.
import { handOver } from "./hand-over.js";
import { fetchCharacter, fillIn } from "./nexon.js";

const form = /** @type {HTMLFormElement} */ (document.querySelector("form"));
const button = /** @type {HTMLButtonElement} */ (form.querySelector("button"));
const [region, character, key, progress, problem] = ["region", "character", "key", "progress", "problem"].map(
  (id) => /** @type {HTMLInputElement} */ (document.getElementById(id)),
);

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  button.disabled = true;
  problem.hidden = true;
  try {
    const request = { host: form.dataset.host ?? "", region: region.value, name: character.value.trim(), key: key.value.trim() };
    const files = await fetchCharacter(request, (step, steps) => (progress.textContent = fillIn("{{nexon-progress}}", { step, steps })));
    key.value = "";
    handOver({ game: "maplestory", tool: "import", files });
  } catch (error) {
    problem.textContent = fillIn("{{nexon-failed}}", { reason: /** @type {Error} */ (error).message });
    problem.hidden = false;
  } finally {
    progress.textContent = "";
    button.disabled = false;
  }
});
