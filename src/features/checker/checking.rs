//! A program's output, checked a slice at a time so that the page can answer in between.

use std::collections::BTreeMap;

use super::{Answer, Cause, Causes, Fault, Judge, Line, Mistake, Reader, Reading};
use crate::engine::game::Position;

pub const MAX_LINES: usize = 200_000;
pub const MAX_BYTES: usize = 10_000_000;
const BYTES_AT_A_TIME: usize = 8_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TooMuch {
    Lines(usize),
    Bytes,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wrong {
    pub line: Line,
    pub piles: Vec<u64>,
    pub mistake: Mistake,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    pub right: usize,
    /// By the pieces in all, and then by the line.
    pub wrong: BTreeMap<(u64, usize), Wrong>,
    pub unread: Vec<(Line, Fault)>,
    pub passed_over: usize,
    pub first: Option<(Line, Answer)>,
    pub causes: Vec<Cause>,
}

impl Report {
    pub fn checked(&self) -> usize {
        self.right + self.wrong.len()
    }
}

pub struct Checking {
    output: String,
    bytes_read: usize,
    reader: Reader,
    judge: Judge,
    causes: Causes,
    /// It is whole once the checking [is done](Self::is_done).
    pub report: Report,
}

impl Checking {
    /// `start` gives the rules and the number of piles. A short output is done at once.
    pub fn begin(start: &Position, output: &str) -> Result<Self, TooMuch> {
        if output.len() > MAX_BYTES {
            return Err(TooMuch::Bytes);
        }
        if let lines = output.trim_end().lines().count()
            && lines > MAX_LINES
        {
            return Err(TooMuch::Lines(lines));
        }
        let mut checking = Self {
            output: output.to_owned(),
            bytes_read: 0,
            reader: Reader::new(start.piles.len()),
            judge: Judge::new(start.rules.clone()),
            causes: Causes::new(start),
            report: Report::default(),
        };
        checking.go_on();
        Ok(checking)
    }

    pub fn is_done(&self) -> bool {
        self.bytes_read == self.output.len()
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        self.bytes_read as f64 / self.output.len().max(1) as f64
    }

    pub fn go_on(&mut self) {
        let (mut readings, end) = (Vec::new(), self.bytes_read + BYTES_AT_A_TIME);
        for line in self.output[self.bytes_read..].split_inclusive('\n') {
            readings.extend(self.reader.read(line));
            self.bytes_read += line.len();
            if self.bytes_read >= end {
                break;
            }
        }
        if self.is_done() {
            readings.extend(self.reader.finish());
        }
        for (line, reading) in readings {
            match reading {
                Reading::Answer(answer) => self.judge_line(line, answer),
                Reading::Unread(fault) => self.report.unread.push((line, fault)),
                Reading::PassedOver => self.report.passed_over += 1,
            }
        }
        self.report.causes = self.causes.found();
    }

    fn judge_line(&mut self, line: Line, answer: Answer) {
        let position = match self.judge.position(&answer.piles) {
            Ok(position) => position,
            Err(most) => return self.report.unread.push((line, Fault::TooLarge { most })),
        };
        let mistake = self.judge.mistake(&position, &answer);
        self.causes.note(&position, &answer, mistake.as_ref());
        self.report.first.get_or_insert_with(|| (line.clone(), answer.clone()));
        match mistake {
            None => self.report.right += 1,
            Some(mistake) => {
                self.report
                    .wrong
                    .insert((position.pieces(), line.number), Wrong { line, piles: answer.piles, mistake });
            }
        }
    }
}
