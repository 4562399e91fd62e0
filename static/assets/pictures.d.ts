// What wasm-bindgen makes of pictures/src/main.rs. `pictures/src/reading/` describes what a panel holds.
import type { Tesseract } from "./pictures-ocr.js";

export type Area = { left: number; top: number; width: number; height: number };
export type Reading = { panel: Record<string, unknown>; area: Area };
export type Refusal =
  | "no_panel"
  | "not_english"
  | "shrunken"
  | "blurred"
  | "not_a_picture"
  | "reader_not_loaded"
  | "reader_crashed"
  | { too_many_bytes: { megabytes: number } }
  | { too_many_pixels: { megapixels: number } };
export type Outcome = { Ok: Reading[] } | { Err: Refusal };

export default function init(): Promise<unknown>;
export function refuseLength(bytes: number): Refusal | null;
export function refuseHeader(file: Uint8Array): Refusal | null;
export function refuseSize(width: number, height: number): Refusal | null;
export function read(game: string, rgba: Uint8ClampedArray, width: number, height: number, tesseract: Tesseract): Outcome;
