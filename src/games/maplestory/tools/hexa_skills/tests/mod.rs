mod best_use;
mod order;
mod shares;
mod support;
