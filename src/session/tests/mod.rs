mod browser;
mod builds;
mod gear;
mod links;
#[cfg(not(target_family = "wasm"))]
mod random;
#[cfg(not(target_family = "wasm"))]
mod random_swaps;
mod saving;
mod typing;
