use super::{Teaching, Wording, as_piles};
use crate::game::Look;
use crate::game::notation::Keyword;
use crate::ui::text::{all_of, number, paragraph, t};
use crate::variant::{Variant, Wythoff};

/// How many safe pairs the method lists, to show how they go on.
const PAIRS_LISTED: u64 = 7;

fn pair([a, b]: [u64; 2]) -> String {
    t!("wythoff-pair", a = number(a), b = number(b))
}

impl Wording for Wythoff {
    fn title(&self) -> String {
        let [a, b] = self.sizes();
        t!("wythoff-title", a = a, b = b, ending = self.ending().word())
    }

    fn short_rule(&self) -> String {
        t!("wythoff-name")
    }

    fn what_to_take(&self, look: Look) -> String {
        t!("wythoff-rule", look = look.word())
    }
}

impl Teaching for Wythoff {
    fn question(&self, _: Look) -> String {
        t!("wythoff-question")
    }

    fn method(&self, look: Look) -> String {
        let pairs = all_of((0..PAIRS_LISTED).map(|gap| pair(self.safe_pair(gap))));
        paragraph(as_piles(look).into_iter().chain([t!("wythoff-method", pairs = pairs)]))
    }

    fn reasons(&self, look: Look) -> Vec<String> {
        let here = pair(self.sizes());
        let verdict = match self.advised_move().and_then(|advised| self.after(advised).ok()) {
            Some(safe) => t!("wythoff-reaches-safe", here = here, safe = pair(safe.sizes())),
            None => t!("wythoff-is-safe", here = here),
        };
        vec![self.method(look), verdict]
    }
}
