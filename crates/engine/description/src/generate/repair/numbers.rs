//! Repairs that change single numbers: for `u != v`, `n % 2 = 0`, `sum(a) >= k`, or a path's ends.

use super::Repairer;
use crate::domain::Domain;
use crate::evaluate::{holds, integer};
use crate::expression::{Expression, Operator, Slot, Term};
use crate::graph::{both_ways, reached};
use crate::syntax::Statement;
use crate::value::Value;

const NEARBY: i64 = 12;
const RANDOM_TRIES: usize = 20;
const TRIAL_DIVISIONS: i64 = 100;

impl Repairer<'_> {
    /// Whether the slot holds one number of this block that nothing so far depends on.
    fn is_free(&self, slot: Slot) -> bool {
        let lines = self.so_far.iter().filter_map(Statement::line);
        let blocks = || self.so_far.iter().filter_map(Statement::block);
        let end = lines.clone().chain(blocks().map(|it| &it.slots)).map(|it| it.end).max();
        let made = &self.syntax.fields[..end.unwrap_or_default()];
        let counts =
            self.syntax.blocks().filter(|it| it.index < made.len()).filter_map(|it| it.times());
        let mut uses =
            made.iter().flat_map(|field| field.sizes().chain(field.bounds())).chain(counts);
        self.values[slot].number().is_some()
            && lines.clone().any(|slots| slots.contains(&slot))
            && !uses.any(|it| it.mentions(slot))
    }

    /// Tries other values for one number at a time, the last declared first.
    pub fn adjust(&mut self, rule: &Expression) -> Option<()> {
        let mut slots = rule.slots();
        slots.sort_unstable();
        slots.dedup();
        slots.retain(|&slot| self.is_free(slot));
        for slot in slots.into_iter().rev() {
            let old = self.values[slot].number()?;
            let domain = self.domain(slot)?;
            for candidate in self.candidates(rule, old, &domain) {
                self.values[slot] = Value::Number(candidate);
                if holds(rule, self.values).unwrap_or(false) {
                    return Some(());
                }
            }
            self.values[slot] = Value::Number(old);
        }
        None
    }

    /// The nearest come first. So a large number stays large, and only just meets the rule, which is
    /// where programs fail.
    fn candidates(&mut self, rule: &Expression, old: i64, domain: &Domain) -> Vec<i64> {
        let mut candidates = Vec::new();
        self.suggest(rule, old, &mut candidates);
        candidates
            .extend((1..=NEARBY).flat_map(|it| [old.saturating_sub(it), old.saturating_add(it)]));
        let rank = domain.rank_of(old);
        let to_last = domain.last_rank() - rank;
        for halvings in [1, 2, 4, 8, 64] {
            candidates.push(domain.at(rank >> halvings));
            candidates.push(domain.at(domain.last_rank() - (to_last >> halvings)));
        }
        candidates
            .extend((0..RANDOM_TRIES).map(|_| domain.at(self.rng.i128(0..=domain.last_rank()))));
        candidates.retain(|&candidate| candidate != old && domain.contains(candidate));
        candidates.sort_by_key(|candidate| candidate.abs_diff(old));
        candidates
    }

    /// Adds the numbers at which a part of the rule may turn true.
    fn suggest(&self, part: &Expression, old: i64, candidates: &mut Vec<i64>) {
        let Term::Binary(_, left, right) = &part.term else { return };
        for (side, other) in [(left, right), (right, left)] {
            self.suggest(side, old, candidates);
            let Ok(target) = integer(other, self.values) else { continue };
            let targets = [0, 1, -1].map(|step| target.saturating_add(step));
            candidates.extend(targets);
            let Term::Binary(Operator::Remainder, dividend, divisor) = &side.term else { continue };
            let [Ok(dividend), Ok(divisor @ 1..)] =
                [dividend, divisor].map(|it| integer(it, self.values))
            else {
                continue;
            };
            for remainder in targets {
                let same_round = old.saturating_sub(dividend.rem_euclid(divisor));
                let same_round = same_round.saturating_add(remainder);
                candidates.extend([0, -divisor, divisor].map(|it| same_round.saturating_add(it)));
            }
            candidates.extend(some_divisors(dividend.saturating_sub(target)));
        }
    }

    /// Moves a path's end to the vertex that is furthest from its start.
    pub fn move_ends(&mut self, arguments: &[Expression], is_directed: bool) -> Option<()> {
        let [u, v, start, end] = arguments else { return None };
        let end = end.slot().filter(|&slot| self.is_free(slot))?;
        let mut edges: Vec<_> =
            self.values[u.slot()?].cells().zip(self.values[v.slot()?].cells()).collect();
        if !is_directed {
            edges = both_ways(&edges);
        }
        let mut from = integer(start, self.values).ok()?;
        let is_stuck = edges.iter().all(|&(u, v)| u != from || v == from);
        if let Some(slot) = start.slot().filter(|&slot| is_stuck && self.is_free(slot)) {
            from = self.rng.choice(&edges)?.0;
            self.values[slot] = Value::Number(from);
        }
        self.values[end] = Value::Number(*reached(&edges, from).last()?);
        Some(())
    }
}

/// The small divisors of a number, and the large ones that pair with them.
fn some_divisors(number: i64) -> impl Iterator<Item = i64> {
    let small = (1..=TRIAL_DIVISIONS).filter(move |divisor| number % divisor == 0);
    small.flat_map(move |divisor| [divisor, number / divisor])
}
