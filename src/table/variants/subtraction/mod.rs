mod picture;
mod track;

use leptos::prelude::*;
use picture::SubtractionPicture;
use track::Track;

use super::{Teaching, Wording, as_piles};
use crate::engine::game::notation::{Keyword, runs};
use crate::engine::game::variants::subtraction::Subtraction;
use crate::engine::game::{Ending, MAX_PILE, Misfit, Position};
use crate::engine::{Conclusion, Method, SafeSizes, Worth, explain, piles_in_play, repeats};
use crate::platform::text::{all_of, number, one_of, paragraph, row_of, run, sizes, t};
use crate::table::Story;
use crate::table::text::advice;

impl Wording for Subtraction {
    fn title(&self, start: &Position) -> String {
        let (sizes, ending) = (row_of(&start.piles), start.rules.ending.word());
        t!("custom-title", piles = start.piles.len(), sizes = sizes, amounts = self.short_rule(), ending = ending)
    }

    /// "1 to 3", "any amount", "1, 3 or 4".
    fn short_rule(&self) -> String {
        match self {
            Self::UpTo(2) => one_of([1, 2].map(number)),
            Self::UpTo(most) => run((1, *most)),
            Self::Listed(amounts) => one_of(runs(amounts).into_iter().map(run)),
            Self::Any => t!("amounts-any"),
        }
    }

    fn what_to_take(&self, position: &Position, story: Story) -> String {
        match position.piles.len() {
            1 => t!("rule-amounts", look = story.word(), amounts = self.short_rule()),
            _ => t!("rule-amounts-one-of-several", look = story.word(), amounts = self.short_rule()),
        }
    }

    /// It fits every start.
    fn misfit(&self, _: Misfit) -> String {
        String::new()
    }
}

impl Teaching for Subtraction {
    /// What to think about in a position that can be won.
    fn question(&self, position: &Position, story: Story) -> String {
        match piles_in_play(position) {
            3.. => t!("question-more-piles"),
            2 => t!("question-two-piles"),
            _ if story.is_counting() => t!("question-track"),
            _ => t!("question-one-pile", ending = position.rules.ending.word()),
        }
    }

    fn method(&self, position: &Position, story: Story) -> String {
        Track::of(position, story).map_or_else(|| method(&Method::simplest(position), story), |track| track.method())
    }

    fn whole_method(&self, position: &Position, story: Story) -> String {
        Track::of(position, story).map_or_else(|| method(&explain(position).method, story), |track| track.method())
    }

    fn conclusion(&self, position: &Position, story: Story) -> String {
        if let Some(track) = Track::of(position, story) {
            return track.conclusion();
        }
        let repeats = if matches!(self, Self::Listed(_)) { repeats(position, MAX_PILE) } else { Vec::new() };
        paragraph(repeats.iter().map(advice::repeat).chain([conclusion(&explain(position).conclusion, self, story)]))
    }

    fn picture(&self, position: Position, story: Story) -> AnyView {
        match Track::of(&position, story) {
            Some(track) => track.picture().into_any(),
            None => view! { <SubtractionPicture position story /> }.into_any(),
        }
    }
}

fn method(method: &Method, story: Story) -> String {
    let as_piles = as_piles(story);
    let look = story.word();
    match *method {
        Method::Groups { size, ending: Ending::LastWins } => {
            paragraph([t!("method-groups", look = look, size = size), t!("method-finish-groups")])
        }
        Method::Groups { size, ending: Ending::LastLoses } => paragraph([
            t!("method-last-aside", look = look),
            t!("method-groups-of-the-rest", size = size),
            t!("method-finish-groups"),
        ]),
        Method::WholePile(Ending::LastWins) => t!("method-whole-pile", look = look),
        Method::WholePile(Ending::LastLoses) => t!("method-leave-one", look = look),
        Method::WorkUp { ref safe, ending } => {
            let working = t!("method-work-up", ending = ending.word());
            paragraph([as_piles, Some(working), safe_sizes(safe)].into_iter().flatten())
        }
        Method::Mirror => t!("method-mirror"),
        Method::PairUp { worth, ending } => {
            let split = match worth {
                Worth::ItsSize => t!("method-split-piles"),
                Worth::LeftOverFromGroupsOf(size) => {
                    paragraph([t!("method-worth-left-over", size = size), t!("method-split-worths")])
                }
                Worth::SmallestOutOfReach => paragraph([t!("method-worth-out-of-reach"), t!("method-split-worths")]),
            };
            let switch = (ending == Ending::LastLoses)
                .then(|| if worth == Worth::ItsSize { t!("method-switch") } else { t!("method-switch-worths") });
            paragraph(as_piles.into_iter().chain([split, t!("method-pair-up")]).chain(switch))
        }
    }
}

fn safe_sizes(safe: &SafeSizes) -> Option<String> {
    let (SafeSizes::All(sizes) | SafeSizes::WithinReach(sizes)) = safe;
    let (count, listed) = (sizes.len(), all_of(sizes.iter().copied().map(number)));
    match safe {
        _ if sizes.is_empty() => None,
        SafeSizes::All(_) => Some(t!("method-safe-sizes", count = count, sizes = listed)),
        SafeSizes::WithinReach(_) => Some(t!("method-safe-within-reach", count = count, sizes = listed)),
    }
}

fn conclusion(conclusion: &Conclusion, rule: &Subtraction, story: Story) -> String {
    // With any amount a pile counts as its size, and the method has not spoken of worth.
    let (look, by) = (story.word(), if *rule == Subtraction::Any { "size" } else { "worth" });
    match *conclusion {
        Conclusion::WholePileWins => t!("why-whole-pile"),
        Conclusion::JustOneAlready => t!("why-just-one"),
        Conclusion::OnlyTheLastIsLeft => t!("why-only-the-last", look = look),
        Conclusion::FullGroups { groups, ending } => paragraph([
            t!("why-full-groups", count = groups, groups = number(groups)),
            match ending {
                Ending::LastWins => t!("why-never-gets-the-last", look = look),
                Ending::LastLoses => t!("why-stuck-with-the-last", look = look),
            },
        ]),
        Conclusion::LeftOver { groups, remainder } => paragraph([
            t!("why-groups-and-left-over", count = groups, groups = number(groups), remainder = remainder),
            t!("why-take-left-over", look = look, remainder = remainder),
        ]),
        Conclusion::ReachesSafeSize { size, amount } => {
            t!("why-reaches-safe", look = look, size = number(size), amount = amount, left = number(size - amount))
        }
        Conclusion::ReachesNoSafeSize { size } => t!("why-reaches-no-safe", size = number(size)),
        Conclusion::OnlyOnes(ones) => paragraph([
            t!("why-only-ones", by = by, ones = ones),
            if ones.is_multiple_of(2) { t!("why-ones-even") } else { t!("why-ones-odd") },
        ]),
        Conclusion::TimeToSwitch => t!("why-time-to-switch", by = by),
        Conclusion::NoBundles => t!("why-no-bundles"),
        Conclusion::AllPaired => t!("why-all-paired"),
        Conclusion::Unpaired(ref bundles) => t!("why-unpaired", count = bundles.len(), bundles = sizes(bundles)),
    }
}
