//! What `mostly from` draws. Random words never equal earlier ones, so a problem that looks them up
//! would have the same answer on nearly every case.

use fastrand::Rng;

use super::spread::Style;
use crate::domain::Domain;
use crate::expression::Slot;
use crate::syntax::{Favourites, Syntax};
use crate::value::Value;

/// How often a value is a favourite. Each case has one of these percentages for each field.
const SHARES: [u8; 4] = [70, 90, 97, 100];

/// The items that have been made so far for the fields that draw from themselves.
#[derive(Default)]
pub struct OwnItems(Vec<(Slot, Vec<Value>)>);

impl OwnItems {
    pub fn add(&mut self, syntax: &Syntax, slot: Slot, item: impl FnOnce() -> Value) {
        if !matches!(syntax.fields[slot].favourites, Some(Favourites::ItemsOf(it)) if it == slot) {
            return;
        }
        match self.0.iter_mut().find(|(owner, _)| *owner == slot) {
            Some((_, items)) => items.push(item()),
            None => self.0.push((slot, vec![item()])),
        }
    }

    fn of(&self, slot: Slot) -> &[Value] {
        self.0.iter().find(|(owner, _)| *owner == slot).map_or(&[], |(_, items)| items)
    }
}

/// A number or a text for the slot to take, unless it is to be drawn as usual.
pub fn item(
    syntax: &Syntax,
    slot: Slot,
    style: Style,
    values: &[Value],
    own: &OwnItems,
    rng: &mut Rng,
) -> Option<Value> {
    let Some(Favourites::ItemsOf(source)) = syntax.fields[slot].favourites else { return None };
    let share = SHARES[2 * usize::from(style.flag(3)) + usize::from(style.flag(4))];
    if source == slot {
        // A field that always copied itself would have only one value.
        let is_copy = rng.u8(..100) < share - 30 * u8::from(style.flag(5)) - 2;
        return if is_copy { rng.choice(own.of(slot)).cloned() } else { None };
    }
    if rng.u8(..100) >= share {
        return None;
    }
    let is_text = syntax.fields[slot].text().is_some();
    let mut item = &values[source];
    loop {
        match item {
            Value::Table(items) => item = rng.choice(items)?,
            Value::List(numbers) if !is_text => {
                return rng.choice(numbers).map(|it| Value::Number(*it))
            }
            _ => return Some(item.clone()),
        }
    }
}

/// The favourite letters or numbers that are legal here, if there are any.
pub fn cells(syntax: &Syntax, slot: Slot, legal: &Domain, values: &[Value]) -> Option<Domain> {
    let Some(Favourites::Cells(few)) = &syntax.fields[slot].favourites else { return None };
    Domain::to_generate(few, values).ok()?.within(legal)
}
