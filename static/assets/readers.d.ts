// What wasm-bindgen makes of src/bin/readers.rs.
export default function init(): Promise<unknown>;
export function sheets(bytes: Uint8Array): string[];
