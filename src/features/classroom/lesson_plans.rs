//! The lessons on the teacher's page. Their words are in the catalogue, under `plan-ID` and `step-ID`.

pub struct Plan {
    pub id: &'static str,
    pub steps: &'static [Step],
}

pub struct Step {
    pub id: &'static str,
    pub minutes: u64,
    /// An address, from its `#`.
    pub link: &'static str,
}

pub const PLANS: &[Plan] = &[
    Plan {
        id: "secret",
        steps: &[
            Step { id: "vote", minutes: 4, link: "#/play?vs=hard&hints=off" },
            Step { id: "pairs", minutes: 6, link: "#/play?piles=7&take=1-2&vs=friend&first=random&hints=off" },
            Step { id: "strip", minutes: 8, link: "#/learn/strip?piles=12&take=1-2&hints=off" },
            Step { id: "beat-hard", minutes: 6, link: "#/play?vs=hard&hints=off" },
            Step { id: "last-loses", minutes: 4, link: "#/play?piles=20&last=loses&look=sticks&vs=hard&hints=off" },
            Step { id: "hundred", minutes: 2, link: "#/solve?piles=100&take=1-9" },
        ],
    },
    Plan {
        id: "counting",
        steps: &[
            Step { id: "race", minutes: 4, link: "#/play?piles=23&take=1-4&look=count&vs=hard&hints=off" },
            Step {
                id: "race-in-pairs",
                minutes: 7,
                link: "#/play?piles=23&take=1-4&look=count&vs=friend&first=random&hints=off",
            },
            Step { id: "stones", minutes: 7, link: "#/learn/strip?piles=23&take=1-4&look=count&hints=off" },
            Step { id: "new-target", minutes: 4, link: "#/play?piles=25&take=1-4&look=count&vs=friend&hints=off" },
            Step { id: "new-range", minutes: 4, link: "#/learn/strip?piles=23&take=1-6&look=count&hints=off" },
            Step { id: "rule", minutes: 4, link: "#/play?piles=40&take=1-8&look=count&vs=hard&hints=off" },
        ],
    },
    Plan {
        id: "machine",
        steps: &[
            Step { id: "pencils", minutes: 4, link: "#/play?piles=10&last=loses&look=sticks&vs=friend&hints=off" },
            Step { id: "meet", minutes: 8, link: "#/learn/machine?hints=off" },
            Step { id: "train", minutes: 6, link: "#/learn/machine?hints=off" },
            Step { id: "read-cups", minutes: 6, link: "#/learn/machine?hints=on" },
            Step { id: "teachers", minutes: 6, link: "#/learn/machine?piles=15" },
        ],
    },
];
