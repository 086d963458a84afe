//! Splits the English catalogue, so that each part of the program carries its own sentences.

use std::path::Path;
use std::{env, fs, io};

const CATALOGUE: &str = "locales/en/nim.ftl";
/// The sections of the first file, of the links' parts and of the rest, by how their headings start. The first match counts.
const PARTS: [(&str, &[&str]); 3] = [
    ("first.ftl", &["platform:", "widgets:", "player:", "table:", "play:", "app: The frame"]),
    ("linked.ftl", &["correspondence:", "puzzles:", "learn:", "players:", "classroom: Set work"]),
    ("rest.ftl", &[""]),
];

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={CATALOGUE}");
    let (mut texts, mut part) = (PARTS.map(|_| String::new()), 0);
    for line in fs::read_to_string(CATALOGUE)?.split_inclusive('\n') {
        if let Some(heading) = line.strip_prefix("## ") {
            let names_it = |(_, starts): &(_, &[&str])| starts.iter().any(|start| heading.starts_with(start));
            part = PARTS.iter().position(names_it).expect("the last part takes any section");
        }
        if !line.starts_with('#') {
            texts[part].push_str(line);
        }
    }
    let folder = env::var_os("OUT_DIR").expect("Cargo sets it");
    PARTS.iter().zip(texts).try_for_each(|((file, _), text)| fs::write(Path::new(&folder).join(file), text))
}
