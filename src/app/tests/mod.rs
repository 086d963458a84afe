//! What happens between the features.

mod bin;
mod catalogue;
mod damage;
mod files;
mod formats;
mod interruptions;
mod links;
mod old;
