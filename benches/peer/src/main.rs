//! Prints shakmaty's perft count for ordinary chess at the depth given.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let depth = std::env::args().nth(1).ok_or("usage: shakmaty-perft DEPTH")?.parse()?;
    println!("{}", shakmaty::perft(&shakmaty::Chess::default(), depth));
    Ok(())
}
