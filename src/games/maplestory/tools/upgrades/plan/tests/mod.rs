mod advice;
mod chances;
mod optimality;
mod support;
