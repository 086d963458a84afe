//! Starts the game in the browser.

fn main() {
    nim::mount();
}
