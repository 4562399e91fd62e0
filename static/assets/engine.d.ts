// What wasm-bindgen makes of src/bin/engine.rs.
export default function init(options?: { module_or_path: URL | Uint8Array }): Promise<unknown>;
export function calculate(request: unknown): unknown;
export function compare(request: unknown): unknown;
export function advise(request: unknown): unknown;
export function boundary(request: unknown): unknown;
export function link(scenario: unknown, page: string): string;
export function optimise(request: unknown): unknown;
export function readCharacter(request: unknown): unknown;
export function checkPicture(request: unknown): unknown;
export function odds(request: unknown): unknown;
export function upgrades(request: unknown): unknown;
export function plan(request: unknown): unknown;
export function readiness(request: unknown): unknown;
export function query(request: unknown, onProgress: (partial: unknown) => void): unknown;
