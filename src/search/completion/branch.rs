//! A part of the exact search: some queens placed, and some squares ruled out.

use super::layout::{Layout, Spot};

#[derive(Clone, Debug)]
pub struct Branch(Vec<Word>);

/// The state of several lanes, in the fields that the [`Layout`] gives them.
#[derive(Clone, Copy, Debug)]
struct Word {
    /// A filled lane keeps only its queen's bit.
    possible: u64,
    queens: u64,
}

pub fn bits(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then_some(set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}

/// The highest bit of each field in which `set` has no bit. Any lower bit would carry into it.
fn empty_fields(set: u64, highest: u64) -> u64 {
    highest & !((set & !highest).wrapping_add(!highest) | set)
}

impl Branch {
    /// The branch that holds every completion.
    pub fn whole(layout: &Layout) -> Self {
        let words = layout.fields.iter().map(|fields| Word {
            possible: u64::MAX >> fields.highest.leading_zeros(),
            queens: 0,
        });
        Self(words.collect())
    }

    /// The branch without a queen on `spot`, and the one with it.
    pub fn split(mut self, spot: Spot, layout: &Layout) -> [Self; 2] {
        let mut with = self.clone();
        with.place(spot, layout);
        let [row, column, ..] = layout.masks(spot);
        for (at, word) in self.0.iter_mut().enumerate() {
            word.possible &= !(row[at] & column[at]);
        }
        [self, with]
    }

    #[inline]
    fn place(&mut self, queen: Spot, layout: &Layout) {
        let [row, column, one, other] = layout.masks(queen);
        for (at, word) in self.0[..row.len()].iter_mut().enumerate() {
            word.queens |= row[at] & column[at];
            word.possible &= !(row[at] | column[at] | one[at] | other[at]) | word.queens;
        }
    }

    /// Places the queen of each lane that is down to one spot. False if a lane has none.
    pub fn place_forced(&mut self, layout: &Layout) -> bool {
        loop {
            let (mut empty, mut forced) = (0, (0, 0));
            for (at, (word, fields)) in self.0.iter().zip(&layout.fields).enumerate() {
                empty |= empty_fields(word.possible, fields.highest);
                let all_but_first = word.possible & word.possible.wrapping_sub(fields.lowest);
                let single = empty_fields(all_but_first | word.queens, fields.highest);
                forced = std::hint::select_unpredictable(single != 0, (at, single), forced);
            }
            let (at, single) = forced;
            if empty != 0 || single == 0 {
                return empty == 0;
            }
            let up_to_field = self.0[at].possible & u64::MAX >> single.leading_zeros();
            self.place(layout.spots[at][up_to_field.ilog2() as usize], layout);
        }
    }

    /// The spots that are still open, by row.
    pub fn spots(&self, layout: &Layout) -> Vec<Spot> {
        self.select(|word| word.possible & !word.queens, layout)
    }

    pub fn queens(&self, layout: &Layout) -> Vec<Spot> {
        self.select(|word| word.queens, layout)
    }

    fn select(&self, which: impl Fn(&Word) -> u64, layout: &Layout) -> Vec<Spot> {
        let mut selected = Vec::with_capacity(128);
        for (word, spots) in self.0[..layout.row_words].iter().zip(&layout.spots) {
            bits(which(word)).for_each(|bit| selected.push(spots[bit]));
        }
        selected
    }
}
