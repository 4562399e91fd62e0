mod checks;
mod items;
mod merging;
mod response;
mod rolls;
mod stats;
mod support;
