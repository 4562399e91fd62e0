// `scripts/page` bundles it from src/web/forms/picker.js.
export { attach } from "../../src/web/forms/picker.js";
