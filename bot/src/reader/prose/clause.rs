//! Weighs the phrases and moves in a clause against the words around them: a "not", an "if", a question mark.

use pawnpost_core::Role;

use super::moves::{self, Mention};
use super::phrases::{self, Firmness, Found, Sense, is_negation};
use super::tokens::{Sentence, Token};
use super::{Reading, Remark, Says, Weight};
use crate::model::Question;
use crate::reader::situation::{Asked, Situation};

const QUESTION_WORDS: [&str; 7] = ["why", "what", "how", "when", "where", "who", "which"];
const AUXILIARIES: [&str; 13] =
    ["can", "could", "should", "shall", "would", "will", "do", "does", "did", "is", "are", "may", "have"];
const PRONOUNS: [&str; 8] = ["i", "you", "we", "it", "that", "this", "there", "a"];
/// Words behind a number that show it to be no bid.
const MEASURES: [&str; 14] = [
    "minutes", "mins", "hours", "years", "months", "times", "am", "pm", "o'clock", "games", "percent", "more", "of",
    "last",
];
/// What a denial such as "do not play that" can be about.
const DOINGS: [&str; 16] = [
    "play", "move", "mean", "meant", "send", "do", "want", "carry", "execute", "confirm", "make", "act", "count",
    "process", "submit", "intend",
];

/// What sets a whole clause aside.
#[derive(Clone, Copy, Default)]
struct Mood {
    is_question: bool,
    is_supposed: bool,
}

struct Clause<'a> {
    tokens: &'a [Token],
    situation: &'a Situation,
    mood: Mood,
    /// The phrases that carry meaning.
    phrases: Vec<Found>,
    /// The words that lead up to a move or a bid, and those that add nothing.
    small_words: Vec<Found>,
    mentions: Vec<Mention>,
}

pub(super) fn read(sentence: &Sentence<'_>, situation: &Situation, earlier_piece: &mut Option<Role>) -> Reading {
    let has_number = sentence.clauses.iter().flatten().any(|token| token.number.is_some());
    let mut reading = Reading {
        text: sentence.text.to_owned(),
        remarks: Vec::new(),
        unexplained: 0,
        supposes: false,
        has_number,
        is_negative: false,
    };
    let mut mood = Mood::default();
    for (index, tokens) in sentence.clauses.iter().enumerate() {
        // "Yes please, which colour am I?" asks only from its second clause on.
        let is_last = index + 1 == sentence.clauses.len();
        mood.is_question |=
            starts_question(tokens, sentence.has_question_mark) || is_last && sentence.has_question_mark;
        let mut clause = Clause::new(tokens, situation, *earlier_piece);
        mood.is_supposed |= clause.has(Sense::Supposing);
        clause.mood = mood;
        let unexplained = clause.unexplained();
        reading.remarks.extend(clause.remarks(unexplained == 0));
        reading.unexplained += unexplained;
        reading.is_negative =
            clause.negations().any(|at| tokens[at].word != "no") || tokens[tokens.len() - 1].word == "never";
        let rules = situation.rules();
        let is_mine = |at: &usize| *at == 0 || tokens[at - 1].word != "your";
        *earlier_piece =
            (0..tokens.len()).filter(is_mine).find_map(|at| moves::piece(&tokens[at].word, &rules)).or(*earlier_piece);
        mood.is_question &= sentence.has_question_mark;
    }
    reading.supposes = mood.is_supposed;
    reading
}

/// People leave question marks out, so the order of the first words counts too.
fn starts_question(tokens: &[Token], has_question_mark: bool) -> bool {
    let [first, second] = [0, 1].map(|at| tokens.get(at).map_or("", |token| token.word.as_str()));
    let is_imperative = ["do", "have", "will"].contains(&first) && !["i", "you", "we"].contains(&second);
    let is_inverted = AUXILIARIES.contains(&first) && PRONOUNS.contains(&second) && !is_imperative;
    is_inverted
        || QUESTION_WORDS.contains(&first) && second != "not" && (has_question_mark || AUXILIARIES.contains(&second))
}

/// The name under which `phrases.txt` lists the answers that make sense now.
fn question(situation: &Situation) -> &'static str {
    match situation.asked {
        _ if situation.pending.is_some() => "confirm",
        Some(Asked::Invitation | Asked::SealedBid) => "invitation",
        Some(Asked::Bet(_)) => "bet",
        Some(Asked::Draw) => "draw",
        Some(Asked::Undo) => "undo",
        None => "",
    }
}

impl<'a> Clause<'a> {
    fn new(tokens: &'a [Token], situation: &'a Situation, earlier_piece: Option<Role>) -> Self {
        let is_small = |sense| matches!(sense, Sense::Move | Sense::Bid | Sense::Filler | Sense::Past);
        let mut phrases = phrases::find(tokens, question(situation), |sense| !is_small(sense));
        let mut mentions = moves::mentions(tokens, situation, earlier_piece);
        // In "take it back" the word "take" belongs to the phrase. In "knight x d4" the "x" belongs to the move.
        let overlaps = |found: &Found, mention: &Mention| mention.places.iter().any(|at| found.span.contains(at));
        let is_kept =
            |found: &Found| matches!(found.sense, Sense::Answer(..) | Sense::Undo | Sense::Resign | Sense::LookAlike);
        mentions.retain(|mention| {
            mention.text.is_some() || !phrases.iter().any(|found| is_kept(found) && overlaps(found, mention))
        });
        phrases.retain(|found| found.has_gap || !mentions.iter().any(|mention| overlaps(found, mention)));
        // "I will move tomorrow" puts the move off, but "I will move my knight to f3" makes it.
        let names_the_man = |found: &Found| {
            let man = (found.span.end..tokens.len()).find(|at| !["my", "the"].contains(&tokens[*at].word.as_str()));
            tokens[found.span.end - 1].word == "move"
                && man.is_some_and(|at| mentions.iter().any(|mention| mention.places.contains(&at)))
        };
        phrases.retain(|found| found.sense != Sense::Undecided || !names_the_man(found));
        phrases.extend(misspelt_answers(tokens));
        phrases.sort_by_key(|found| found.span.start);

        let lead_in = if situation.awaits_bid() { Sense::Bid } else { Sense::Move };
        let small_words = [lead_in, Sense::Filler, Sense::Past]
            .into_iter()
            .flat_map(|wanted| phrases::find(tokens, "", |sense| sense == wanted));
        let mut clause =
            Self { tokens, situation, mood: Mood::default(), phrases, small_words: small_words.collect(), mentions };
        // Among other words, a capital and a digit is a room, a road or a size of paper, unless a move is announced.
        if tokens.len() > 3 && !clause.has(Sense::Move) && !clause.has(Sense::Correction) {
            clause.mentions.retain(|mention| !mention.is_capital_square);
        }
        clause
    }

    fn has(&self, sense: Sense) -> bool {
        self.phrases.iter().chain(&self.small_words).any(|found| found.sense == sense)
    }

    /// The places of the negations that are no part of a phrase such as "no problem".
    fn negations(&self) -> impl Iterator<Item = usize> {
        // The "not" at the end of an answer also denies what follows, as in "I would rather not allow it".
        let reaches_on = |found: &Found, at: usize| match found.sense {
            Sense::Answer(false, Firmness::Bare) => true,
            Sense::Answer(false, _) => {
                self.tokens[at].word == "not" && at + 1 == found.span.end && at + 1 < self.tokens.len()
            }
            _ => false,
        };
        let is_in_phrase =
            move |at: usize| self.phrases.iter().any(|found| found.span.contains(&at) && !reaches_on(found, at));
        (0..self.tokens.len()).filter(move |at| is_negation(&self.tokens[*at]) && !is_in_phrase(*at))
    }

    /// Whether a negation stands before this place. A "no" counts only straight before a word: "no Nxd4" is an answer and
    /// a move, but "no draw offer" is no offer.
    fn is_negated(&self, start: usize, is_move: bool) -> bool {
        self.negations().any(|at| at < start && (self.tokens[at].word != "no" || at + 1 == start && !is_move))
    }

    fn unexplained(&self) -> usize {
        let is_harmless = |found: &&Found| match found.sense {
            Sense::Move => !self.mentions.is_empty() || self.situation.pending.is_some(),
            Sense::Bid => self.bids().next().is_some(),
            Sense::LookAlike | Sense::Past | Sense::Elsewhere | Sense::Supposing | Sense::Leave => false,
            _ => !found.has_gap || found.sense == Sense::Courtesy,
        };
        let is_yes_behind = |found: &Found, at: usize| {
            matches!(found.sense, Sense::Answer(true, Firmness::Verb | Firmness::Firm)) && found.span.start == at + 1
        };
        let spans: Vec<_> =
            self.phrases.iter().chain(&self.small_words).filter(is_harmless).map(|found| &found.span).collect();
        let is_explained = |at: &usize| {
            spans.iter().any(|span| span.contains(at))
                || self.mentions.iter().any(|mention| mention.places.contains(at))
                || self.bids().any(|(place, _)| place == *at)
                || is_negation(&self.tokens[*at]) && self.phrases.iter().any(|found| is_yes_behind(found, *at))
        };
        (0..self.tokens.len()).filter(|at| !is_explained(at)).count()
    }

    /// The numbers that can be a bid, with their places.
    fn bids(&self) -> impl Iterator<Item = (usize, u16)> {
        let word = |at: usize| self.tokens.get(at).map_or("", |token| token.word.as_str());
        let is_in_phrase = |at: usize| self.phrases.iter().any(|found| found.span.contains(&at) && !found.has_gap);
        let may_bid = self.situation.awaits_bid() || self.situation.awaits_sealed_bid;
        (0..self.tokens.len()).filter(move |at| may_bid && !is_in_phrase(*at)).filter_map(move |at| {
            let number = u16::try_from(self.tokens[at].number?).ok()?;
            let is_measure = MEASURES.contains(&word(at + 1)) || self.days_at(at).is_some();
            let is_difference = ["less", "fewer", "lower", "under", "below"]
                .iter()
                .any(|less| [word(at + 1), word(at + 2)].contains(less));
            match self.situation.asked {
                Some(Asked::Bet(bet)) if is_difference && number < bet / 4 => Some((at, bet - number)),
                _ => (!is_measure && word(at) != "one" && (1..1000).contains(&number)).then_some((at, number)),
            }
        })
    }

    /// The length of time that starts at this place, such as "12 days" or "a week".
    fn days_at(&self, at: usize) -> Option<u16> {
        let (token, unit) = (&self.tokens[at], self.tokens.get(at + 1)?.word.trim_end_matches(['s', '\'']));
        let count =
            token.number.or(["a", "the", "next"].contains(&&*token.word).then_some(1).filter(|_| unit != "day"))?;
        let days = [("day", 1), ("week", 7), ("fortnight", 14)].into_iter().find(|(name, _)| *name == unit)?.1;
        count.checked_mul(days)?.try_into().ok()
    }

    fn remarks(&self, is_plain: bool) -> Vec<Remark> {
        let is_elsewhere = self.has(Sense::Elsewhere) || self.mood.is_supposed;
        let is_aside = is_elsewhere || self.mood.is_question;
        let stated = if is_plain && !self.mood.is_question { Weight::Plain } else { Weight::Firm };
        let mut remarks = Vec::new();
        let mut add = |at: usize, says, weight, is_negated| remarks.push((at, Remark { says, weight, is_negated }));
        let unless = |is_aside: bool, weight| if is_aside { Weight::Aside } else { weight };

        for found in &self.phrases {
            let (at, is_negated) = (found.span.start, self.is_negated(found.span.start, false));
            // A request can be put as a question, and is none the less meant.
            let request = unless(is_elsewhere || is_negated, stated);
            match found.sense {
                Sense::Answer(is_yes, firmness) => {
                    let weight = self.weigh_answer(found, firmness, is_negated, stated);
                    add(at, Says::Answer(is_yes != is_negated), unless(is_aside, weight), is_negated);
                }
                // Where a draw is on offer, "no draw for me" is an answer, and "a draw?" is none.
                Sense::Draw if self.situation.asked == Some(Asked::Draw) && (is_negated || is_aside) => {
                    add(at, Says::Answer(!is_negated), unless(is_aside, Weight::Firm), is_negated);
                }
                Sense::Draw => add(at, Says::Draw, request, is_negated),
                Sense::Resign => add(at, Says::Resign, unless(is_aside, request), is_negated),
                Sense::Undo if self.situation.asked == Some(Asked::Undo) => {
                    add(at, Says::Undo, unless(is_aside, request), is_negated);
                }
                Sense::Undo => add(at, Says::Undo, request, is_negated),
                Sense::Leave => {
                    add(at, Says::Absence, unless(is_negated || self.mood.is_supposed, Weight::Firm), is_negated)
                }
                Sense::Help => add(at, Says::Ask(Question::Help), request, is_negated),
                Sense::Board => add(at, Says::Ask(Question::Board), request, is_negated),
                Sense::Moves => add(at, Says::Ask(Question::Moves), request, is_negated),
                // A correction comes before all else in its clause, so that "Qe2 instead" does not take back the Qe2.
                Sense::Correction => add(0, Says::Correction, stated, false),
                Sense::Undecided => add(self.tokens.len(), Says::Undecided, stated, false),
                Sense::Hedge => add(0, Says::Hedge, stated, false),
                _ => {}
            }
        }
        for mention in &self.mentions {
            let at = mention.places.iter().copied().min().unwrap_or(0);
            let is_negated = self.is_negated(at, true) || self.is_rejected(mention);
            add(
                at,
                Says::Move(mention.clone()),
                unless(is_aside || is_negated, self.weigh_move(mention, stated)),
                is_negated,
            );
        }
        for (at, bid) in self.bids() {
            let is_negated = self.is_negated(at, true);
            let is_theirs = self.tokens[at.saturating_sub(2)..at].iter().any(|token| token.word.starts_with("you"));
            let weight = if is_plain || self.has(Sense::Bid) && !self.has(Sense::Past) { stated } else { Weight::Weak };
            add(at, Says::Bid(bid), unless(is_aside || is_negated || is_theirs, weight), is_negated);
        }
        for (at, days) in (0..self.tokens.len()).filter_map(|at| Some((at, self.days_at(at)?))) {
            let is_over =
                self.has(Sense::Past) || self.tokens.iter().any(|token| ["ago", "back"].contains(&&*token.word));
            add(at, Says::Days(days), unless(is_over, Weight::Firm), false);
        }
        if let Some((at, is_first)) = self.pick() {
            add(at, Says::Pick { is_first }, Weight::Firm, false);
        }
        if self.tokens.iter().all(|token| token.word == "no") {
            add(self.tokens.len(), Says::No, stated, false);
        }
        if self.is_denial() {
            add(0, Says::Denial, stated, true);
        }
        remarks.sort_by_key(|(at, remark)| (*at, !matches!(remark.says, Says::Correction | Says::Hedge)));
        remarks.into_iter().map(|(_, remark)| remark).collect()
    }

    fn weigh_answer(&self, found: &Found, firmness: Firmness, is_negated: bool, stated: Weight) -> Weight {
        let is_asked = self.situation.pending.is_some() || self.situation.asked.is_some();
        let is_alone = found.span.len() == self.tokens.len();
        match firmness {
            Firmness::Hint => Weight::Weak,
            // In the middle of a clause, "no", "fine" and "sure" are ordinary words.
            Firmness::Bare if stated != Weight::Plain && found.span.start > 1 && found.span.end < self.tokens.len() => {
                Weight::Aside
            }
            Firmness::Bare if stated != Weight::Plain && !is_alone => Weight::Weak,
            // Where a move waits for `confirm` and an offer is open too, "I accept" may mean either.
            Firmness::Verb if self.situation.pending.is_some() && self.situation.asked.is_some() => Weight::Weak,
            Firmness::Bare | Firmness::Firm if !is_asked => Weight::Weak,
            // "I do not accept" is as plain as "I decline", but two negations are easily misread.
            _ if is_negated && (matches!(found.sense, Sense::Answer(false, _)) || self.negations().count() > 1) => {
                Weight::Firm
            }
            _ => stated,
        }
    }

    fn weigh_move(&self, mention: &Mention, stated: Weight) -> Weight {
        let is_announced = self.has(Sense::Move) || self.has(Sense::Correction) || mention.places.len() > 1;
        let is_one_of_two = self.mentions.len() > 1 && self.tokens.iter().any(|token| token.word == "or");
        match stated {
            Weight::Plain if !mention.is_guess && mention.bare_promotion.is_none() => Weight::Plain,
            _ if is_one_of_two || self.has(Sense::Past) && !self.has(Sense::Correction) => Weight::Weak,
            _ if is_announced || stated == Weight::Plain => Weight::Firm,
            _ => Weight::Weak,
        }
    }

    /// Whether the words around a move turn it down, as in "instead of e4" and "e4 is not what I want".
    fn is_rejected(&self, mention: &Mention) -> bool {
        let (first, last) =
            (mention.places.iter().copied().min().unwrap_or(0), mention.places.iter().copied().max().unwrap_or(0));
        let word = |at: usize| self.tokens.get(at).map_or("", |token| token.word.as_str());
        let is_replaced =
            first >= 2 && [["instead", "of"], ["rather", "than"]].contains(&[word(first - 2), word(first - 1)]);
        let is_faulted =
            (last + 1..last + 4).any(|at| ["loses", "drops", "hangs", "blunders", "fails"].contains(&word(at)));
        is_replaced || is_faulted || AUXILIARIES.contains(&word(last + 1)) && word(last + 2) == "not"
    }

    fn pick(&self) -> Option<(usize, bool)> {
        let mut pairs = self.tokens.windows(2).map(|pair| (pair[0].word.as_str(), pair[1].word.as_str())).enumerate();
        pairs.find_map(|(at, pair)| match pair {
            ("first", "one" | "option") | ("the", "former") => Some((at, true)),
            ("last", "one" | "option") | ("the", "latter") => Some((at, false)),
            _ => None,
        })
    }

    /// Whether the clause denies or questions a doing without naming it, so that it can only be about a command nearby.
    fn is_denial(&self) -> bool {
        let is_doing = |token: &Token| DOINGS.contains(&&*token.word);
        let is_pointer = |token: &Token| {
            ["it", "that", "this", "so", "yet", "above", "below", "following", "any"].contains(&&*token.word)
        };
        let points = |from: usize| {
            let rest = &self.tokens[from..];
            rest.iter()
                .take(5)
                .rposition(is_doing)
                .is_some_and(|at| rest.len() == at + 1 || rest[at + 1..].iter().take(2).any(is_pointer))
        };
        let is_short = self.unexplained() <= 3 && self.tokens.len() <= 6;
        let has_object =
            self.phrases.iter().any(|found| matches!(found.sense, Sense::Draw | Sense::Resign | Sense::Undo))
                || !self.mentions.is_empty();
        let denies = |at: usize| {
            self.tokens[at].word != "no"
                && (points(at)
                    || is_short
                        && self.tokens[at + 1..].iter().all(|token| {
                            is_pointer(token) || is_doing(token) || token.word.len() < 4 || token.word.ends_with("ly")
                        }))
        };
        let is_wondering = (self.mood.is_question || self.mood.is_supposed || self.has(Sense::Elsewhere))
            && self.tokens.iter().any(|token| token.word == "i")
            && points(self.tokens.len().saturating_sub(3));
        !has_object && (self.negations().any(denies) || is_wondering)
    }
}

/// "Acept" and "comfirmed", which are always read back.
fn misspelt_answers(tokens: &[Token]) -> impl Iterator<Item = Found> {
    const WORDS: [(&str, bool); 6] = [
        ("accept", true),
        ("accepted", true),
        ("confirm", true),
        ("confirmed", true),
        ("decline", false),
        ("declined", false),
    ];
    tokens.iter().enumerate().filter(|(_, token)| (5..11).contains(&token.word.len())).filter_map(|(at, token)| {
        let (_, is_yes, distance) = WORDS
            .iter()
            .map(|(word, is_yes)| (word, *is_yes, strsim::osa_distance(word, &token.word)))
            .min_by_key(|near| near.2)?;
        let is_other_word = ["accent", "accepts", "conform", "confirms", "recline", "declines"].contains(&&*token.word);
        (distance == 1 && !is_other_word).then(|| Found {
            sense: Sense::Answer(is_yes, Firmness::Hint),
            span: at..at + 1,
            has_gap: false,
        })
    })
}
