bitflags::bitflags! {
    /// What a token could be. A token may have several kinds: `100` is a large number, and also a
    /// packed row.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Kind: u32 {
        const ZERO = 1;
        const ONE = 1 << 1;
        /// A number from 2 to 99.
        const SMALL = 1 << 2;
        /// A number from 100 up, or any number of three or more digits, such as `007`.
        const LARGE = 1 << 3;
        /// Many numbers of a very long list, which the lexer joins into one token.
        const LONG = 1 << 4;
        /// Two or more bits with nothing between them, such as `0100`.
        const PACKED = 1 << 5;
        /// A negative number or `None`, which programs print for a row with no queen.
        const UNSET = 1 << 6;
        /// What may be a mistyped column, such as `O`, `?` or `1w0`.
        const SLIP = 1 << 7;
        /// A square in chess notation, such as `c4` or `Qc4`.
        const SQUARE = 1 << 8;
        /// A position in Forsyth–Edwards Notation, such as `1Q2/3Q/Q3/2Q1`.
        const FEN = 1 << 9;
        /// A word, such as `Solution`. A date, a time or a fraction is a word too, because no board
        /// has one.
        const WORD = 1 << 10;
        /// Any other atom, such as `Q`, `.` or `..Q.`.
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
