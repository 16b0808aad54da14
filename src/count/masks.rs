//! A list of masks that is filled a vector at a time, without a branch for each mask.

use std::array::from_fn;
use std::ops::{Deref, DerefMut};

use super::simd::{Instructions, WIDTH};

#[derive(Default)]
pub struct Masks {
    /// Never shrinks, so that room is zeroed only once.
    store: Vec<u64>,
    len: usize,
}

/// Room at the end of a list.
pub struct Tail<'a> {
    room: &'a mut [u64],
    /// Where the room ends.
    end: usize,
    list_len: &'a mut usize,
}

impl Masks {
    pub fn clear(&mut self) {
        self.len = 0;
    }

    #[inline(always)]
    fn make_room(&mut self, at_most: usize) {
        let needed = self.len + at_most + WIDTH;
        if self.store.len() < needed {
            self.store.resize(needed, 0);
        }
    }

    #[inline(always)]
    pub fn append(&mut self, at_most: usize) -> Tail<'_> {
        self.make_room(at_most);
        Tail {
            end: self.store.len(),
            room: &mut self.store[self.len..],
            list_len: &mut self.len,
        }
    }

    pub fn copy_from(&mut self, masks: &[u64]) {
        self.clear();
        self.make_room(masks.len());
        self.len = masks.len();
        self.copy_from_slice(masks);
    }

    /// Appends a copy of the list, and returns the two.
    pub fn doubled(&mut self) -> (&mut [u64], &mut [u64]) {
        let len = self.len;
        self.make_room(len);
        self.len += len;
        self.copy_within(..len, len);
        self.split_at_mut(len)
    }

    /// The list as whole vectors.
    #[inline(always)]
    pub fn padded(&mut self, padding: u64) -> &[[u64; WIDTH]] {
        self.make_room(0);
        self.store[self.len..][..WIDTH].fill(padding);
        self.store[..self.len.next_multiple_of(WIDTH)].as_chunks().0
    }

    /// Appends, in order, each of `masks` whose bits under `tested` equal `wanted`.
    pub fn extend_matching(
        &mut self,
        cpu: impl Instructions,
        masks: &[u64],
        tested: u64,
        wanted: u64,
    ) {
        self.extend_where_zero(
            cpu,
            masks,
            #[inline(always)]
            move |masks| masks & cpu.splat(tested) ^ cpu.splat(wanted),
        );
    }

    /// Appends, in order, each of `masks` for which `test` gives 0. `test` must be inlined.
    pub fn extend_where_zero<I: Instructions>(
        &mut self,
        cpu: I,
        masks: &[u64],
        test: impl Fn(I::Vector) -> I::Vector,
    ) {
        cpu.vectorize(
            #[inline(always)]
            move || {
                let mut tail = self.append(masks.len());
                let (vectors, rest) = masks.as_chunks();
                for vector in vectors {
                    let masks = cpu.load(vector);
                    tail.push_where_zero(cpu, masks, test(masks));
                }
                let last = cpu.load(&from_fn(|lane| rest.get(lane).copied().unwrap_or(0)));
                let is_padding = cpu.load(&from_fn(|lane| u64::from(lane >= rest.len())));
                tail.push_where_zero(cpu, last, test(last) | is_padding);
            },
        );
    }
}

impl Tail<'_> {
    #[inline(always)]
    pub fn push_where_zero<I: Instructions>(&mut self, cpu: I, masks: I::Vector, tests: I::Vector) {
        let room = self.room.first_chunk_mut().expect("room was made");
        let kept = cpu.pack_where_zero(masks, tests, room);
        self.room = &mut std::mem::take(&mut self.room)[kept..];
    }
}

impl Drop for Tail<'_> {
    #[inline(always)]
    fn drop(&mut self) {
        *self.list_len = self.end - self.room.len();
    }
}

impl Deref for Masks {
    type Target = [u64];

    fn deref(&self) -> &[u64] {
        &self.store[..self.len]
    }
}

impl DerefMut for Masks {
    fn deref_mut(&mut self) -> &mut [u64] {
        &mut self.store[..self.len]
    }
}
