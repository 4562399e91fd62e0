//! The characters here are made up, in the shapes of real files.

mod classes;
mod files;
mod hexa_skills;
mod items;
mod lines;
mod merging;
mod other_tools;
mod responses;
mod support;
mod tooltips;
