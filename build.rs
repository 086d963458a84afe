//! Splits the English catalogue, so that the first wasm file carries only its own sentences.

use std::path::Path;
use std::{env, fs, io};

const CATALOGUE: &str = "locales/en/nim.ftl";
/// The sections that the first file needs, by how their headings start.
const FIRST: [&str; 6] = ["platform:", "widgets:", "player:", "table:", "play:", "app: The frame"];

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={CATALOGUE}");
    let (mut first, mut late, mut is_first) = (String::new(), String::new(), true);
    for line in fs::read_to_string(CATALOGUE)?.split_inclusive('\n') {
        if let Some(heading) = line.strip_prefix("## ") {
            is_first = FIRST.iter().any(|start| heading.starts_with(start));
        }
        if !line.starts_with('#') {
            if is_first { &mut first } else { &mut late }.push_str(line);
        }
    }
    let folder = env::var_os("OUT_DIR").expect("Cargo sets it");
    fs::write(Path::new(&folder).join("first.ftl"), first)?;
    fs::write(Path::new(&folder).join("late.ftl"), late)
}
