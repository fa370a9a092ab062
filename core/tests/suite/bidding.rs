//! Open betting and sealed bids.

use pawnpost_core::bidding::Seat::{Challenger, Invited};
use pawnpost_core::bidding::{Auction, BidError, SealedBid, Settlement};

#[test]
fn an_auction_goes_down_in_turns() {
    let auction = Auction::open(30).unwrap();
    assert_eq!(auction.bid(Challenger, 20), Err(BidError::OutOfTurn));
    assert_eq!(auction.accept(Challenger), Err(BidError::OwnBet));
    assert_eq!(auction.bid(Invited, 30), Err(BidError::NotSmaller { bet: 30 }));
    assert_eq!(auction.accept(Invited), Ok(Settlement { black: Challenger, limit: 30, by_coin: false }));
    let auction = auction.bid(Invited, 1).unwrap();
    assert_eq!((auction.bet(), auction.due()), (1, Challenger));
}

#[test]
fn numbers_are_from_1_to_999() {
    for number in [0, 1000] {
        assert_eq!(Auction::open(number), Err(BidError::OutOfRange));
        assert_eq!(Auction::open(999).unwrap().bid(Invited, number), Err(BidError::OutOfRange));
        assert_eq!(SealedBid::new(1, number, [0; 16]), Err(BidError::OutOfRange));
        assert_eq!(SealedBid::new(1, 1, [0; 16]).unwrap().settle(number), Err(BidError::OutOfRange));
    }
}

#[test]
fn the_seal_is_what_sha256sum_prints_and_debug_tells_nothing() {
    let sealed = SealedBid::new(7, 30, std::array::from_fn(|index| index as u8)).unwrap();
    assert_eq!(sealed.line(), "7:30:000102030405060708090a0b0c0d0e0f");
    assert_eq!(sealed.seal(), "8824a65e44f3d46d2e563840afd00f1bc377b682c90ceacaacfd692732072468");
    assert_eq!(format!("{sealed:?}"), "SealedBid { game: 7, .. }");
}

#[test]
fn the_lower_bid_plays_black_and_the_last_hex_digit_breaks_ties() {
    for (last_byte, second, black, limit) in
        [(0x1a, 29, Invited, 29), (0x2b, 31, Challenger, 30), (0x1a, 30, Challenger, 30), (0x2b, 30, Invited, 30)]
    {
        let mut salt = [0x11; 16];
        salt[15] = last_byte;
        let settled = SealedBid::new(7, 30, salt).unwrap().settle(second);
        assert_eq!(settled, Ok(Settlement { black, limit, by_coin: second == 30 }));
    }
}
