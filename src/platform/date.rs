//! Days of the Gregorian calendar, without a time or a zone.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date {
    year: u32,
    month: u32,
    day: u32,
}

impl Date {
    /// `None` if there is no such day in the years 1 to 9999.
    pub fn new(year: u32, month: u32, day: u32) -> Option<Self> {
        let exists =
            (1..=9999).contains(&year) && (1..=12).contains(&month) && (1..=days_in(year, month)).contains(&day);
        exists.then_some(Self { year, month, day })
    }

    /// Reads `2027-03-14`.
    pub fn parse(text: &str) -> Option<Self> {
        let [year, month, day] = text.split('-').collect::<Vec<_>>()[..] else { return None };
        Self::new(year.parse().ok().filter(|_| year.len() == 4)?, month.parse().ok()?, day.parse().ok()?)
    }

    /// Days since Monday, 1 January of the year 1.
    pub fn number(self) -> u32 {
        let years = self.year - 1;
        let months: u32 = (1..self.month).map(|month| days_in(self.year, month)).sum();
        365 * years + years / 4 - years / 100 + years / 400 + months + self.day - 1
    }

    /// `2027`, `03` and `14`.
    pub fn digits(self) -> [String; 3] {
        [format!("{:04}", self.year), format!("{:02}", self.month), format!("{:02}", self.day)]
    }

    /// From Monday as 0.
    pub fn weekday(self) -> usize {
        self.number() as usize % 7
    }
}

impl Default for Date {
    fn default() -> Self {
        Self { year: 1970, month: 1, day: 1 }
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.digits().join("-"))
    }
}

fn days_in(year: u32, month: u32) -> u32 {
    let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match month {
        2 => 28 + u32::from(is_leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}
