//! The engine's values as sentences.

pub mod advice;
pub mod errors;
pub mod matches;
pub mod names;
pub mod queen;
pub mod rules;
pub mod status;
#[cfg(test)]
mod tests;

/// A message about a player, which gets `$name` and `$who` besides its own placeholders.
macro_rules! t_about {
    ($name:expr, $($key_and_placeholders:tt)*) => {{
        let name: &$crate::engine::Name = &$name;
        let who = if *name == $crate::engine::Name::You { "you" } else { "other" };
        $crate::platform::text::t!($($key_and_placeholders)*, who = who, name = $crate::table::text::names::subject(name))
    }};
}
pub(crate) use t_about;
