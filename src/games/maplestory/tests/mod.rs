mod cubing;
mod formula;
mod searches;
mod support;
mod symbols;
