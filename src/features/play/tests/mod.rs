mod games;
mod outcomes;
