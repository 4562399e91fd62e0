// What wasm-bindgen makes of src/bin/app.rs.
export default function init(): Promise<unknown>;
export function call(name: string, request: unknown): unknown;
