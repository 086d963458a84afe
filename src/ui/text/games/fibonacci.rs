use super::{Teaching, Wording, as_piles};
use crate::game::Look;
use crate::game::notation::Keyword;
use crate::ui::text::{number, paragraph, t};
use crate::variant::{Fibonacci, Variant};

impl Wording for Fibonacci {
    fn title(&self) -> String {
        t!("fibonacci-title", size = self.pieces())
    }

    fn short_rule(&self) -> String {
        t!("fibonacci-name")
    }

    fn what_to_take(&self, look: Look) -> String {
        match self.limit() {
            0 => t!("fibonacci-rule-at-the-end", look = look.word()),
            most => paragraph([t!("fibonacci-limit", look = look.word(), most = most), t!("fibonacci-rule")]),
        }
    }
}

impl Teaching for Fibonacci {
    fn question(&self, _: Look) -> String {
        t!("fibonacci-question")
    }

    fn method(&self, look: Look) -> String {
        paragraph(as_piles(look).into_iter().chain([t!("fibonacci-method", look = look.word())]))
    }

    fn reasons(&self, look: Look) -> Vec<String> {
        let (parts, size) = (self.parts(), number(self.pieces()));
        let (smallest, most) = (number(parts.last().copied().unwrap_or(0)), number(self.limit()));
        let sum = parts.iter().copied().map(number).collect::<Vec<_>>().join(" + ");
        let split = t!("fibonacci-sum", count = parts.len(), size = size, sum = sum);
        let verdict = match self.advised_move() {
            Some(_) => t!("fibonacci-in-reach", look = look.word(), smallest = smallest),
            None => t!("fibonacci-out-of-reach", smallest = smallest, most = most),
        };
        vec![self.method(look), paragraph([split, verdict])]
    }
}
