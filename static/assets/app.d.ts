// What wasm-bindgen makes of src/bin/app.rs.
export default function init(): Promise<WebAssembly.ModuleImports>;
export function start(): void;
export function call(name: string, request: unknown): unknown;
