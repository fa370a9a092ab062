//! Settling the limit of Unirexal Chess by open betting or by sealed bids, both after Hans Bodlaender.
//!
//! In either, a number is a promise to mate within that many moves, and the lower number plays Black.

use std::fmt::{self, Write};
use std::ops::{Not, RangeInclusive};

use sha2::{Digest, Sha256};

/// The numbers that a limit, bet or bid may take.
pub const LIMITS: RangeInclusive<u16> = 1..=999;

/// A player, before colours are known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Seat {
    /// Made the challenge, and bets or bids first.
    Challenger,
    /// Received it.
    Invited,
}

impl Not for Seat {
    type Output = Seat;

    fn not(self) -> Seat {
        match self {
            Seat::Challenger => Seat::Invited,
            Seat::Invited => Seat::Challenger,
        }
    }
}

/// What the bidding has decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settlement {
    /// Who plays Black.
    pub black: Seat,
    /// The moves that Black has to mate in.
    pub limit: u16,
    /// Whether equal bids left the colours to the coin.
    pub by_coin: bool,
}

/// Why a bet, a bid or an acceptance is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BidError {
    /// The number is outside [`LIMITS`].
    #[error("a limit is a whole number from {} to {}", LIMITS.start(), LIMITS.end())]
    OutOfRange,
    /// The number does not undercut the standing bet.
    #[error("a new bet must be smaller than {bet}")]
    NotSmaller {
        /// The standing bet.
        bet: u16,
    },
    /// The standing bet is the bidder's own.
    #[error("it is the other player's turn to bet")]
    OutOfTurn,
    /// A player tried to accept their own bet.
    #[error("nobody can accept their own bet")]
    OwnBet,
}

fn in_range(number: u16) -> Result<u16, BidError> {
    if LIMITS.contains(&number) { Ok(number) } else { Err(BidError::OutOfRange) }
}

/// Open betting: the players undercut each other until one accepts and plays White.
///
/// ```
/// use pawnpost_core::bidding::{Auction, Seat};
///
/// let settled = Auction::open(40)?.bid(Seat::Invited, 35)?.accept(Seat::Challenger)?;
/// assert_eq!((settled.black, settled.limit), (Seat::Invited, 35));
/// # Ok::<(), pawnpost_core::bidding::BidError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Auction {
    bet: u16,
    due: Seat,
}

impl Auction {
    /// Starts with the challenger's bet.
    pub fn open(bet: u16) -> Result<Auction, BidError> {
        Ok(Auction { bet: in_range(bet)?, due: Seat::Invited })
    }

    /// The standing bet.
    pub fn bet(self) -> u16 {
        self.bet
    }

    /// Who must now accept or bet less.
    pub fn due(self) -> Seat {
        self.due
    }

    /// The auction after a smaller bet.
    pub fn bid(self, seat: Seat, bet: u16) -> Result<Auction, BidError> {
        if seat != self.due {
            Err(BidError::OutOfTurn)
        } else if in_range(bet)? >= self.bet {
            Err(BidError::NotSmaller { bet: self.bet })
        } else {
            Ok(Auction { bet, due: !seat })
        }
    }

    /// Ends the auction: `seat` plays White against the standing bet.
    pub fn accept(self, seat: Seat) -> Result<Settlement, BidError> {
        if seat != self.due {
            return Err(BidError::OwnBet);
        }
        Ok(Settlement { black: !seat, limit: self.bet, by_coin: false })
    }
}

/// The challenger's secret bid. Its seal proves later that the bid and the coin were fixed before the second bid.
///
/// ```
/// use pawnpost_core::bidding::{SealedBid, Seat};
///
/// let first = SealedBid::new(7, 30, [0xab; 16])?;
/// assert_eq!(first.line(), "7:30:abababababababababababababababab");
/// assert_eq!(first.settle(25)?.black, Seat::Invited);
/// # Ok::<(), pawnpost_core::bidding::BidError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct SealedBid {
    game: u64,
    bid: u16,
    salt: [u8; 16],
}

impl SealedBid {
    /// Seals a bid for a game. The salt must be unguessable, or trying all 999 bids would open the seal.
    pub fn new(game: u64, bid: u16, salt: [u8; 16]) -> Result<SealedBid, BidError> {
        Ok(SealedBid { game, bid: in_range(bid)?, salt })
    }

    /// The bid. Secret until both are in.
    pub fn bid(&self) -> u16 {
        self.bid
    }

    /// `GAME:BID:SALT`, with the salt in hex. Secret until both bids are in.
    pub fn line(&self) -> String {
        format!("{}:{}:{}", self.game, self.bid, hex(&self.salt))
    }

    /// The SHA-256 of the line, in hex.
    pub fn seal(&self) -> String {
        hex(&Sha256::digest(self.line()))
    }

    /// Compares the invited player's bid. With equal bids, the challenger plays Black if the salt's last hex digit is
    /// even.
    pub fn settle(&self, second: u16) -> Result<Settlement, BidError> {
        let by_coin = in_range(second)? == self.bid;
        let first_wins = if by_coin { self.salt[15].is_multiple_of(2) } else { self.bid < second };
        let black = if first_wins { Seat::Challenger } else { Seat::Invited };
        Ok(Settlement { black, limit: self.bid.min(second), by_coin })
    }
}

/// Shows neither bid nor salt, so that no log can give them away.
impl fmt::Debug for SealedBid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SealedBid").field("game", &self.game).finish_non_exhaustive()
    }
}

fn hex(bytes: &[u8]) -> String {
    bytes.iter().fold(String::new(), |mut text, byte| {
        let _ = write!(text, "{byte:02x}");
        text
    })
}
