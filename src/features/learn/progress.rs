use super::challenges::Award;

/// The challenges won, by id. Ids that this version does not know are kept.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub won: Vec<String>,
    pub alone: Vec<String>,
}

impl Progress {
    pub fn award(&self, id: &str) -> Option<Award> {
        let holds = |ids: &[String]| ids.iter().any(|known| known == id);
        if holds(&self.alone) { Some(Award::Alone) } else { holds(&self.won).then_some(Award::WithHelp) }
    }

    /// Progress never goes down.
    pub fn grant(&mut self, id: &str, award: Award) {
        let before = self.award(id);
        if before.is_none() {
            self.won.push(id.to_owned());
        }
        if award == Award::Alone && before != Some(Award::Alone) {
            self.alone.push(id.to_owned());
        }
    }
}
