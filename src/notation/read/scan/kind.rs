bitflags::bitflags! {
    /// What a token could be. It may be several: `100` is a large number and also a packed row.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Kind: u32 {
        const ZERO = 1;
        const ONE = 1 << 1;
        /// From 2 to 99.
        const SMALL = 1 << 2;
        const LARGE = 1 << 3;
        /// The rest of a long list, as one token.
        const LONG = 1 << 4;
        /// `0100`
        const PACKED = 1 << 5;
        /// A negative number or `None`, which programs print for a row with no queen.
        const UNSET = 1 << 6;
        /// A column with a slip of the keys: `O`, `?` or `1w0`.
        const SLIP = 1 << 7;
        /// `c4` or `Qc4`
        const SQUARE = 1 << 8;
        const FEN = 1 << 9;
        /// Also a date, a time or a fraction: what only a title has.
        const WORD = 1 << 10;
        /// Any other atom.
        const MARKS = 1 << 11;

        /// `,`, `;` or a tab.
        const SEPARATOR = 1 << 12;
        /// `|`, or a line like it.
        const BAR = 1 << 13;
        /// `:`, `=` or an arrow.
        const COLON = 1 << 14;
        const QUOTE = 1 << 15;
        const OPEN = 1 << 16;
        const CLOSE = 1 << 17;
        const LINE_END = 1 << 18;

        const BIT = Self::ZERO.bits() | Self::ONE.bits();
        const NUMBER = Self::BIT.bits() | Self::SMALL.bits() | Self::LARGE.bits();
        /// Every kind before `SEPARATOR`.
        const ATOM = Self::SEPARATOR.bits() - 1;
    }
}
