use chrono::Datelike;

/// A day without a time or a zone.
pub type Date = chrono::NaiveDate;

/// Reads `2027-03-14`. The year must be written out, or `27-03-14` would be in antiquity.
pub fn parse_date(text: &str) -> Option<Date> {
    let [year, month, day] = text.split('-').collect::<Vec<_>>()[..] else { return None };
    let date = Date::from_ymd_opt(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?)?;
    (year.len() == 4 && date.year() > 0).then_some(date)
}
