//! The squares still open to a queen, seen both by row and by column.

use crate::{Board, Limit, Solution};

pub const SIDE: usize = Limit::Completion.max();

/// A row (axis 0) or a column (axis 1). Each needs exactly one queen.
#[derive(Clone, Copy, Debug)]
pub struct Lane {
    pub axis: usize,
    pub index: usize,
}

#[derive(Clone, Debug)]
pub struct Options {
    /// For each lane, a bit for each place along it. A filled lane keeps only its queen's.
    places: [[u64; SIDE]; 2],
    /// For each axis, a bit for each lane without a queen.
    unfilled: [u64; 2],
    /// Unfilled lanes that may be down to one place, or none.
    tight: [u64; 2],
}

pub fn bits(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then_some(set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}

/// The places that a queen at `place` attacks in a parallel lane, `distance` away.
fn shadow(place: usize, distance: usize) -> u64 {
    let queen = 1u64 << place;
    queen | queen << distance | queen >> distance
}

fn at_most_one(set: u64) -> bool {
    set & set.wrapping_sub(1) == 0
}

impl Options {
    /// `None` if the given queens attack each other.
    pub fn new(board: &Board) -> Option<Self> {
        let all = ((1u128 << board.n()) - 1) as u64;
        let mut options = Self {
            places: [[all; SIDE]; 2],
            unfilled: [all; 2],
            tight: [all; 2],
        };
        let row = |index: usize| Lane { axis: 0, index };
        for square in board.blocked() {
            options.exclude(row(square.row()), square.column());
        }
        for queen in board.queens() {
            if options.places(row(queen.row())) >> queen.column() & 1 == 0 {
                return None;
            }
            options.place(row(queen.row()), queen.column());
        }
        Some(options)
    }

    pub fn places(&self, lane: Lane) -> u64 {
        self.places[lane.axis][lane.index]
    }

    pub fn unfilled(&self, axis: usize) -> impl Iterator<Item = Lane> + use<> {
        bits(self.unfilled[axis]).map(move |index| Lane { axis, index })
    }

    pub fn exclude(&mut self, lane: Lane, place: usize) {
        for (axis, index, place) in views(lane, place) {
            self.places[axis][index] &= !(1 << place);
            self.tight[axis] |= u64::from(at_most_one(self.places[axis][index])) << index;
        }
    }

    pub fn place(&mut self, lane: Lane, place: usize) {
        for (axis, index, place) in views(lane, place) {
            self.unfilled[axis] &= !(1 << index);
            let lanes = &mut self.places[axis];
            lanes[index] = 1 << place;
            let mut tight = 0;
            for other in bits(self.unfilled[axis]) {
                lanes[other] &= !shadow(place, index.abs_diff(other));
                tight |= u64::from(at_most_one(lanes[other])) << other;
            }
            self.tight[axis] |= tight;
        }
    }

    /// Places every forced queen. False if some lane has no place left.
    pub fn propagate(&mut self) -> bool {
        while let Some(axis) = (0..2).find(|&axis| self.tight[axis] & self.unfilled[axis] != 0) {
            let index = (self.tight[axis] & self.unfilled[axis]).trailing_zeros() as usize;
            self.tight[axis] &= !(1 << index);
            let lane = Lane { axis, index };
            match self.places(lane) {
                0 => return false,
                only if at_most_one(only) => self.place(lane, only.trailing_zeros() as usize),
                _ => {}
            }
        }
        true
    }

    /// The queens, once every lane is filled.
    pub fn solution(&self, n: usize) -> Solution {
        let rows = self.places[0][..n].iter();
        Solution::trusted(rows.map(|queen| queen.trailing_zeros() as usize).collect())
    }
}

/// One square as (axis, lane, place), from its row and from its column.
fn views(lane: Lane, place: usize) -> [(usize, usize, usize); 2] {
    [
        (lane.axis, lane.index, place),
        (1 - lane.axis, place, lane.index),
    ]
}
