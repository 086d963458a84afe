use super::{Change, Learner, MAX_CUPS, MAX_KINDS, MachineLesson, Mastery, Rival, Token, TooMuchToLearn, Way};
use crate::platform::text::{all_of, number, paragraph, t};

pub fn limit(why: TooMuchToLearn) -> String {
    match why {
        TooMuchToLearn::Piles => t!("machine-one-pile"),
        TooMuchToLearn::Size => t!("machine-pile-size", most = MAX_CUPS),
        TooMuchToLearn::Amounts => t!("machine-amounts", most = MAX_KINDS),
    }
}

pub fn rival(rival: Rival) -> String {
    match rival {
        Rival::Perfect => t!("rival-perfect"),
        Rival::Random => t!("rival-random"),
        Rival::Itself => t!("rival-itself"),
        Rival::Person => t!("name-you"),
    }
}

pub fn way(rewards: bool) -> String {
    if rewards { t!("machine-reward-explained") } else { t!("machine-discard-explained") }
}

pub fn draw(learner: &Learner, Token { size, amount }: Token) -> String {
    if learner.is_empty(size) {
        t!("machine-drew-nothing", size = size, amount = amount)
    } else if learner.cup(size).contains(&(amount, 0)) {
        t!("machine-drew-since-gone", size = size, amount = amount)
    } else {
        t!("machine-drew", size = size, amount = amount)
    }
}

/// A longer list names just the cups, whose badges tell the rest.
const MOST_TOKENS_NAMED: usize = 3;

fn tokens(changed: &[(Token, u64)]) -> String {
    if changed.len() > MOST_TOKENS_NAMED {
        return t!("machine-tokens-in-cups", sizes = all_of(changed.iter().map(|(token, _)| number(token.size))));
    }
    all_of(
        changed
            .iter()
            .map(|&(token, count)| t!("machine-tokens", count = count, amount = token.amount, size = token.size)),
    )
}

/// Which tokens were added or removed, and why.
pub fn lesson(MachineLesson { way, trial, changes, .. }: &MachineLesson) -> String {
    let (mut added, mut removed, mut others) = (Vec::new(), Vec::new(), Vec::new());
    for &change in changes {
        match change {
            Change::Removed(Token { size, amount }, _) if *way == Way::Discard => {
                others.push(t!("machine-discarded", size = size, amount = amount))
            }
            Change::Added(token, count) => added.push((token, count)),
            Change::Removed(token, count) => removed.push((token, count)),
            Change::Refilled(size) => others.push(t!("machine-refilled", size = size)),
        }
    }
    let result = match trial.has_won {
        _ if trial.rival == Rival::Itself => t!("machine-played-itself"),
        true => t!("machine-won"),
        false => t!("machine-lost"),
    };
    let no_change = match (way, trial.has_won && trial.rival != Rival::Itself) {
        _ if !changes.is_empty() => None,
        (Way::Discard, false) => Some(t!("machine-knew-it-was-lost")),
        _ => Some(t!("machine-keeps-all")),
    };
    let added = (!added.is_empty()).then(|| t!("machine-added", tokens = tokens(&added)));
    let removed = (!removed.is_empty()).then(|| t!("machine-removed", tokens = tokens(&removed)));
    paragraph([Some(result), no_change, added, removed].into_iter().flatten().chain(others))
}

/// A cup, for someone who cannot see it.
pub fn cup(learner: &Learner, size: u64, mark: Option<Mastery>) -> String {
    let held = learner.cup(size).into_iter().filter(|&(_, count)| count > 0);
    let contents = match all_of(held.map(|(amount, count)| t!("machine-held", count = count, amount = amount))) {
        tokens if tokens.is_empty() => t!("machine-empty-cup", size = size),
        tokens => t!("machine-cup", size = size, tokens = tokens),
    };
    paragraph([contents].into_iter().chain(mark.map(mark_name)))
}

pub fn mark_name(mastery: Mastery) -> String {
    match mastery {
        Mastery::Sure => t!("machine-sure"),
        Mastery::Unsure => t!("machine-unsure"),
        Mastery::Unwinnable => t!("machine-unwinnable"),
    }
}
