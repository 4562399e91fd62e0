mod examples;
mod lines;
mod pictures;
mod random;
mod support;
mod winners;
