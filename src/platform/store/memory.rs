use std::cell::RefCell;

use super::{KeyValueStore, Saved};

/// It stands in for a storage that the browser blocks.
#[derive(Default)]
pub struct InMemory(RefCell<Vec<(String, String)>>);

impl KeyValueStore for InMemory {
    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().iter().find(|(own, _)| own == key).map(|(_, value)| value.clone())
    }

    fn set(&self, key: &str, value: &str) -> Saved {
        self.remove(key);
        self.0.borrow_mut().push((key.to_owned(), value.to_owned()));
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.0.borrow_mut().retain(|(own, _)| own != key);
    }

    fn keys(&self) -> Vec<String> {
        self.0.borrow().iter().map(|(key, _)| key.clone()).collect()
    }
}
