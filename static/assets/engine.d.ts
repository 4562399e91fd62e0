// What wasm-bindgen makes of src/bin/engine.rs.
export default function init(options?: { module_or_path: URL | Uint8Array }): Promise<unknown>;
export function call(name: string, request: unknown, page: string): unknown;
export function search(task: string, request: string, onProgress: (report: string) => void): string;
