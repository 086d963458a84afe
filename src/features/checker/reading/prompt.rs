//! What a terminal puts before a line.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    None,
    /// The rest is code, a comment or a program's output.
    Interpreter,
    /// The rest is a command, whose numbers are no piles.
    Shell,
}

/// A line of plain text, without its prompt.
pub fn split_prompt(line: &str) -> (Prompt, &str) {
    let after = |end| line.split_once(end).map_or(line, |(_, rest)| rest.trim());
    match line {
        _ if line.starts_with("in [") => (Prompt::Interpreter, after(':')),
        _ if line.starts_with("out[") => (Prompt::None, after(':')),
        // The program's own question may give a range.
        _ if line.starts_with("enter ") && after(':').starts_with(char::is_numeric) => (Prompt::None, after(':')),
        // Scheme's true and false.
        "#t" | "#f" => (Prompt::None, line),
        _ if line.starts_with("...") || line.starts_with("//") => (Prompt::Interpreter, line),
        _ => split_at_sign(line).unwrap_or((Prompt::None, line)),
    }
}

/// A prompt that ends in a sign, such as `>>>`, `ghci>`, `ada@lab:~/week3$` or `C:\nim>`.
fn split_at_sign(line: &str) -> Option<(Prompt, &str)> {
    let (name, signed) = line.split_at(line.find(['$', '%', '#', '>', '❯'])?);
    let rest = signed.trim_start_matches(['$', '%', '#', '>', '❯', ' ']);
    let is_shell = name.contains(['@', '\\', '~'])
        || name.starts_with("ps /")
        || (signed.starts_with(['$', '%', '❯']) && !name.starts_with(char::is_numeric));
    let is_command =
        rest.starts_with(|first: char| first.is_alphabetic() || "./".contains(first)) && !rest.contains(['(', ':']);
    match is_shell {
        true if is_command => Some((Prompt::Shell, rest)),
        true => Some((Prompt::Interpreter, rest)),
        false => name.chars().all(char::is_alphabetic).then_some((Prompt::Interpreter, rest)),
    }
}
