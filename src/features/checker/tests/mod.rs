mod cases;
mod judging;
mod reading;

use super::*;
use crate::engine::game::Position;
use crate::route::Query;

fn start(query: &str) -> Position {
    Query::parse(query).unwrap().start().unwrap()
}

fn check(query: &str, output: &str) -> Report {
    let mut checking = Checking::begin(&start(query), output).unwrap();
    while !checking.is_done() {
        checking.go_on();
    }
    checking.report
}

const GAMES: [&str; 14] = [
    "piles=30",
    "piles=30&last=loses",
    "piles=5&take=1-100",
    "piles=30&take=1",
    "piles=30&take=2,4,7&last=loses",
    "piles=3,5,7&take=any",
    "piles=3,5,7&take=any&last=loses",
    "piles=9,9&take=1,3,4",
    "piles=30&take=fibonacci",
    "piles=8,6&take=wythoff",
    "piles=8,6&take=wythoff&last=loses",
    "piles=30&take=half",
    "piles=30&take=half&last=loses",
    "piles=1000000000000000000,0,1,2,3,4,5,6&take=any&last=loses",
];
