//! Joins a promotion that stands apart to its move, as in "pawn to e8, and promote to a queen".

use pawnpost_core::Move;

use super::prose::{Mention, Remark, Says, Weight};
use super::situation::Situation;
use crate::model::Command;

/// `exact` holds the mail's exact commands. A move among them stays as it is, and the promotion becomes its rival.
pub(super) fn join<T>(mut remarks: Vec<(Remark, T)>, exact: &[Command], situation: &Situation) -> Vec<(Remark, T)> {
    let stated = |remark: &Remark| match &remark.says {
        Says::Move(mention) if remark.weight > Weight::Aside => Some(mention.clone()),
        _ => None,
    };
    let last = |is_wanted: fn(&Mention) -> bool| {
        let mut mentions = remarks.iter().enumerate().filter_map(|(at, (remark, _))| Some((at, stated(remark)?)));
        mentions.rfind(|(_, mention)| is_wanted(mention))
    };
    let Some((at, mut promotion)) = last(|mention| mention.bare_promotion.is_some()) else { return remarks };

    if let Some((place, mut named)) = last(|mention| mention.bare_promotion.is_none()) {
        let can_promote = |ending: &str| named.text.iter().any(|text| situation.legal(&ended(text, ending)).is_some());
        let is_about_it = named.legal.iter().any(|legal| promotions(situation).any(|any| is_same_step(any, *legal)))
            || promotions(situation).any(|any| can_promote(&ending(any, situation)));
        // "e8=R, and then I get a queen" names two different things.
        let is_settled = matches!(named.legal[..], [only] if only.promotion().is_some());
        if is_about_it && !is_settled {
            promotion.legal.retain(|legal| completes(*legal, &named.legal, named.text.as_deref(), situation));
            named.text = named.text.zip(promotion.bare_promotion).map(|(text, ending)| ended(&text, &ending));
            named.legal = promotion.legal;
            let most = if promotion.is_guess { Weight::Firm } else { Weight::Plain };
            let remark = &mut remarks[place].0;
            (remark.says, remark.weight) = (Says::Move(named), remark.weight.min(most));
            remarks.remove(at);
        }
    } else if let Some(command @ Command::Move(written)) = exact.iter().find(|command| command.is_move()) {
        let played = Vec::from_iter(situation.move_of(command));
        promotion.legal.retain(|legal| completes(*legal, &played, Some(&written.text), situation));
        remarks[at].0.says = Says::Move(promotion);
    }
    remarks
}

fn promotions(situation: &Situation) -> impl Iterator<Item = Move> {
    let legal = situation.to_move().into_iter().flat_map(|history| history.position().legal_moves());
    legal.filter(|legal| legal.promotion().is_some())
}

fn is_same_step(a: Move, b: Move) -> bool {
    (a.from(), a.to()) == (b.from(), b.to())
}

/// The end of a promotion in the sender's letters, such as `=Q`.
fn ending(promotion: Move, situation: &Situation) -> String {
    let letter = promotion.promotion().map(|role| format!("={}", role.letter())).unwrap_or_default();
    situation.notation.letters.show(&situation.rules(), &letter)
}

fn ended(text: &str, ending: &str) -> String {
    format!("{}{ending}", text.trim_end_matches(['+', '#']))
}

/// Whether the promotion is the move that has been named. One that must promote is not legal without its piece, so only
/// its text is known.
fn completes(promotion: Move, legal: &[Move], text: Option<&str>, situation: &Situation) -> bool {
    legal.iter().any(|legal| is_same_step(*legal, promotion))
        || text.is_some_and(|text| situation.legal(&ended(text, &ending(promotion, situation))) == Some(promotion))
}
