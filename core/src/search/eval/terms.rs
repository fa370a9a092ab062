//! The terms of the evaluation. Each name is the index of its first weight; roles count in the order of `Role`.

macro_rules! terms {
    ($($(#[$doc:meta])* $name:ident: $length:expr,)*) => {
        terms!(@from 0; $($(#[$doc])* $name: $length,)*);

        /// Every term with its number of weights.
        #[cfg(feature = "tuning")]
        pub const TERMS: &[(&str, usize)] = &[$((stringify!($name), $length)),*];
    };
    (@from $first:expr; $(#[$doc:meta])* $name:ident: $length:expr, $($rest:tt)*) => {
        $(#[$doc])*
        pub const $name: usize = $first;
        terms!(@from $name + $length; $($rest)*);
    };
    (@from $first:expr;) => {
        pub const COUNT: usize = $first;
    };
}

terms! {
    /// By role.
    MATERIAL: 8,
    /// By role and rank.
    RANK: 8 * 10,
    /// By role and distance from the nearer side.
    FILE: 8 * 5,
    /// By role, for each square that is neither taken by an own pawn or King nor attacked by an enemy pawn.
    MOBILITY: 8,
    /// The same for the square root of that number, since the first few squares matter most.
    MOBILITY_ROOT: 8,
    /// By role, for each such square in the enemy's half.
    FORWARD_MOBILITY: 8,
    /// By role, for each step from the enemy King.
    ENEMY_KING_DISTANCE: 8,
    /// By role, for each step from the own King.
    OWN_KING_DISTANCE: 8,
    /// By role, on a file without pawns.
    OPEN_FILE: 8,
    /// By role, on a file with only enemy pawns.
    HALF_OPEN_FILE: 8,
    /// By role, guarded by a pawn and beyond the reach of the enemy's.
    OUTPOST: 8,
    BISHOP_PAIR: 1,
    /// For each own pawn on a Bishop's colour.
    BISHOP_PAWNS: 1,
    /// Enemy pieces attacked by a pawn, pieces from the Rook up by a minor piece, greater ones by a Rook, then
    /// unguarded pieces and pawns, pieces that a pawn's step would attack, and forks. First for the side to move, then
    /// the other.
    THREAT: 2 * 7,
    /// For each square of the central files that is attacked by an own pawn or lies safely behind one.
    SPACE: 1,
    TEMPO: 1,
    DOUBLED: 1,
    ISOLATED: 1,
    BACKWARD: 1,
    /// By rank.
    GUARDED_PAWN: 10,
    /// By rank, with another beside it.
    PHALANX: 10,
    /// By rank.
    PASSED: 10,
    /// Times a passed pawn's urgency: blocked, free to step, free to run, guarded, and each King's distance.
    PASSER: 6,
    /// A passed pawn that a King without pieces cannot catch.
    UNSTOPPABLE: 1,
    /// For each file at the King: the nearest own pawn is 1, 2, 3 or more ranks ahead, or there is none.
    SHELTER: 5,
    /// The same for enemy pawns.
    STORM: 5,
    CASTLING_RIGHT: 1,
    /// By role, for each attack on the squares around the enemy King.
    RING_ATTACK: 8,
    /// The same times the number of attackers.
    MASSED_ATTACK: 8,
    /// By role, for having a check from an unguarded square.
    SAFE_CHECK: 8,
    /// By role, for having only other checks.
    UNSAFE_CHECK: 8,
    /// For each attacked square around the enemy King that only he guards; then times the attackers.
    WEAK_RING: 2,
    /// For each square from which the enemy King is open to a Queen; then to a Nightrider, times the Unicorns.
    EXPOSURE: 2,
    /// For each enemy man that alone shields its King from a rider: pawns, pieces, and then own men that do.
    PIN: 3,
}

// These have no weight of their own, and only feed the net.

/// For each square to which the enemy King can step.
pub const FLIGHTS: usize = COUNT;
/// For each square on the enemy King's wing that we attack, that we attack twice, that they guard twice, and that only
/// we attack.
pub const WING: usize = FLIGHTS + 1;
/// The same for the whole board.
pub const CONTROL: usize = WING + 4;
/// For each piece that attacks a square around the enemy King.
pub const ATTACKERS: usize = CONTROL + 4;
/// All terms, and these.
pub const INPUTS: usize = ATTACKERS + 1;

/// A middlegame and an endgame weight for each term.
pub type Weights = [(i16, i16); COUNT];

/// Collects the terms that a position shows for one side.
pub trait Tally {
    /// Counts a term by its weight alone. The net is spared those that come for each man, since they would double its
    /// time, and teach it games by heart.
    fn weigh(&mut self, term: usize, times: i32);

    /// Tells the net alone, where there is one.
    #[inline(always)]
    fn feed(&mut self, _input: usize, _times: i32) {}

    #[inline(always)]
    fn add(&mut self, term: usize, times: i32) {
        self.weigh(term, times);
        self.feed(term, times);
    }
}
