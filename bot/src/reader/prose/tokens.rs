//! Cuts prose into sentences, clauses and words, and brings each word into one spelling.

use crate::model::latin;
use crate::reader::{line, tidy};

/// Short forms and their words. Those with `n't`, `'ll` and the like need no entry.
const SHORT_FORMS: &str = "cant=can not|cannot=can not|can't=can not|wont=will not|won't=will not|shan't=shall not|\
    dont=do not|doesnt=does not|didnt=did not|isnt=is not|wasnt=was not|havent=have not|wouldnt=would not|\
    couldnt=could not|shouldnt=should not|ain't=am not|aint=am not|im=i am|ill=i will|ive=i have|id=i would|\
    lets=let us|let's=let us|thats=that is|that's=that is|its=it is|it's=it is|whats=what is|what's=what is|\
    how's=how is|here's=here is|there's=there is|who's=who is|where's=where is|youre=you are|u=you|ur=you are|r=are|\
    pls=please|plz=please|thx=thanks|thanx=thanks|ty=thanks|tnx=thanks|sry=sorry|soz=sorry|gonna=going to|\
    gona=going to|wanna=want to|gotta=have to|gimme=give me|ment=meant|okay=ok|okey=ok|kk=ok|alright=all right|\
    nope=no|nah=no|naw=no|nein=no|non=no|yep=yes|yup=yes|yeah=yes|yea=yes|ya=yes|yah=yes|aye=yes|ja=yes|oui=yes|\
    si=yes|sí=yes|tho=though|rn=now|takebacks=takeback|take-back=takeback|backsies=takeback|remis=draw|\
    drawer=draw|½-½=a draw|1/2-1/2=a draw|1⁄2-1⁄2=a draw|0.5-0.5=a draw|&=and|->=to|→=to|×=x";

/// Words that start a new clause.
const CONJUNCTIONS: [&str; 9] = ["but", "so", "and", "because", "though", "although", "anyway", "whereas", "since"];
/// Punctuation as dictation programs leave it.
const SPOKEN_MARKS: [(&str, &str); 6] = [
    (" full stop", "."),
    (" period", "."),
    (" new paragraph", "."),
    (" question mark", "?"),
    (" exclamation mark", "!"),
    (" comma ", ", "),
];

/// A clause is cut after so many words. The work on one grows faster than its length, and that on a mail must not.
const LONGEST_CLAUSE: usize = 40;

const UNITS: &str = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen \
    seventeen eighteen nineteen";
const TENS: &str = "twenty thirty forty fifty sixty seventy eighty ninety";

#[derive(Clone, Debug)]
pub(super) struct Token {
    /// In lower case and in its usual spelling.
    pub word: String,
    /// As the sender wrote it, since the case of a move matters.
    pub written: String,
    pub number: Option<u32>,
}

pub(super) struct Sentence<'a> {
    pub text: &'a str,
    pub clauses: Vec<Vec<Token>>,
    pub has_question_mark: bool,
}

pub(super) fn sentences(paragraph: &str) -> Vec<Sentence<'_>> {
    let (mut sentences, mut start, mut end) = (Vec::new(), 0, 0);
    for word in paragraph.split_inclusive(char::is_whitespace) {
        end += word.len();
        let word = word.trim_end().trim_end_matches(['"', '\'', ')', '”']);
        let is_move_number =
            line::is_move_number(word) && paragraph[end..].split_whitespace().next().is_some_and(may_be_move);
        let is_abbreviation =
            ["p.s.", "ps.", "mr.", "mrs.", "dr.", "vs.", "e.g.", "i.e."].contains(&&*word.to_lowercase());
        if word.ends_with(['.', '!', '?']) && !is_move_number && !is_abbreviation || end == paragraph.len() {
            sentences.push(sentence(paragraph[start..end].trim()));
            start = end;
        }
    }
    sentences
}

fn may_be_move(word: &str) -> bool {
    let word = word.trim_end_matches([',', '.', ';', '!', '?']);
    word.len() < 12
        && (word.contains('-') || word.starts_with(char::is_alphabetic) && word.contains(|c: char| c.is_ascii_digit()))
}

fn sentence(text: &str) -> Sentence<'_> {
    let mut spelled = text.replace(['👍', '✅', '🤝', '👌', '✔'], " thumbs-up ").replace('👎', " thumbs-down ");
    spelled = SPOKEN_MARKS.iter().fold(spelled, |text, (spoken, mark)| text.replace(spoken, mark));
    let spelled = tidy::words(&spelled).replace(['’', '‘'], "'").replace("(=)", ", draw offer");
    let spelled = part_promotions(&spelled);
    let mut clauses = vec![Vec::new()];
    let mut words = spelled.split(' ').peekable();
    while let Some(raw) = words.next() {
        // A move number stays with its move, so that a wrong one is noticed.
        let numbered =
            words.next_if(|next| line::is_move_number(raw) && may_be_move(next)).map(|next| format!("{raw}{next}"));
        let raw = numbered.as_deref().unwrap_or(raw);
        let written = raw.trim_matches(|c: char| ".,;:!?()[]\"'“”".contains(c));
        let is_conjunction = CONJUNCTIONS.contains(&&*written.to_lowercase());
        let is_full = clauses.last().is_some_and(|clause| clause.len() >= LONGEST_CLAUSE);
        if is_full || raw.starts_with('(') || written == "-" || is_conjunction {
            clauses.push(Vec::new());
        }
        if let Some(clause) = clauses.last_mut().filter(|_| !written.is_empty() && written != "-" && !is_conjunction) {
            push_word(clause, written);
        }
        if raw.trim_end_matches(['"', '\'', '”']).ends_with([',', ';', ':', ')', '.', '!', '?']) {
            clauses.push(Vec::new());
        }
    }
    clauses.retain(|clause| !clause.is_empty());
    let end = spelled.trim_end_matches(|c: char| !c.is_alphanumeric()).len();
    Sentence { text, clauses, has_question_mark: spelled[end..].contains('?') && !spelled.ends_with("!?") }
}

/// Makes three words of `e8=Queen`.
fn part_promotions(text: &str) -> String {
    let is_name = |back: &str| back.chars().take(3).filter(|c| c.is_alphabetic()).count() == 3;
    let part = |word: &str| match word.split_once('=') {
        Some((front, back)) if front.ends_with(|c: char| c.is_ascii_digit()) && is_name(back) => {
            format!("{front} = {back}")
        }
        _ => word.to_owned(),
    };
    text.split(' ').map(part).collect::<Vec<_>>().join(" ")
}

fn push_word(clause: &mut Vec<Token>, written: &str) {
    let lower = written.to_lowercase();
    for word in spell_out(&lower, written).split(' ') {
        let number = word.chars().map(latin).collect::<String>().parse().ok().filter(|_| !word.starts_with('+'));
        let number = number.or_else(|| number_word(word));
        // "thirty" and "four" make one number.
        match (clause.last_mut(), number) {
            (Some(tens), Some(unit @ 1..=9)) if TENS.split(' ').any(|known| known == tens.word) => {
                (tens.number, tens.word) = (tens.number.map(|tens| tens + unit), format!("{}-{word}", tens.word));
            }
            _ => {
                let written = if word == lower { written } else { word };
                clause.push(Token { word: word.to_owned(), written: written.to_owned(), number });
            }
        }
    }
}

fn number_word(word: &str) -> Option<u32> {
    let place = |list: &str| list.split(' ').zip(0..).find(|(known, _)| *known == word).map(|(_, place)| place);
    place(UNITS).or_else(|| place(TENS).map(|place| 20 + 10 * place))
}

/// The word's usual spelling, which may be several words.
fn spell_out(lower: &str, written: &str) -> String {
    // A capital R or U by itself is a piece, and no short form of "are" or "you".
    let short_form = SHORT_FORMS.split('|').find_map(|entry| entry.strip_prefix(lower)?.strip_prefix('='));
    if let Some(words) = short_form.filter(|_| !["R", "U"].contains(&written)) {
        return words.to_owned();
    }
    let endings =
        [("n't", " not"), ("'ll", " will"), ("'m", " am"), ("'re", " are"), ("'ve", " have"), ("'d", " would")];
    if let Some(words) = endings.iter().find_map(|(end, word)| Some(format!("{}{word}", lower.strip_suffix(end)?))) {
        return words;
    }
    let letters = lower.trim_end_matches(|c: char| c.is_ascii_digit());
    let is_joined = |(front, back): (&str, &str)| number_word(front).is_some() || ["pawn", "side"].contains(&back);
    // People draw a word out, as in "yesss".
    let short = ["yes", "no", "ok", "go"].into_iter().find(|short| {
        lower.strip_prefix(short).is_some_and(|more| more.chars().all(|c| short.ends_with(c)) && !more.is_empty())
    });
    match short {
        Some(short) => short.to_owned(),
        None if ["bid", "bet", "leave"].contains(&letters) && letters != lower => {
            format!("{letters} {}", &lower[letters.len()..])
        }
        None if lower.split_once('-').is_some_and(is_joined) => lower.replace('-', " "),
        None => lower.to_owned(),
    }
}
