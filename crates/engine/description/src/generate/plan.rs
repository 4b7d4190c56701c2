//! The choices that make one case differ from another: its scale, and a style for each part.
//!
//! Independent choices would miss the combinations that matter, such as a path with the heaviest
//! weights and the start at its end. So the first large cases follow a table, and in most small
//! ones all the values are of one magnitude.

use fastrand::Rng;

use super::graphs::GraphStyle;
use super::grids::GridStyle;
use super::roles::{Role, Roles};
use super::spread::{pick, Spread, Style, ALL_SPREADS};
use crate::domain::Domain;
use crate::expression::Slot;
use crate::syntax::Syntax;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    Least,
    Small,
    Medium,
    Large,
    /// Many test cases, each as large as their number allows.
    Full,
}

/// How a large input is divided into test cases.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tests {
    /// One or a few, of which one is large.
    OneLarge,
    ManySmall,
    /// The greatest number, to the power of this many quarters.
    AllLarge {
        quarters: u8,
    },
}

/// The first large cases: a name, and the spreads of the parameters and of the data.
const EXTREMES: [(&str, Spread, Spread); 7] = [
    ("greatest", Spread::Greatest, Spread::Greatest),
    ("least", Spread::Least, Spread::Least),
    ("random", Spread::Uniform, Spread::Uniform),
    ("heavy", Spread::Least, Spread::Greatest),
    ("light", Spread::Greatest, Spread::Least),
    ("rising", Spread::Greatest, Spread::Rising),
    ("falling", Spread::Uniform, Spread::Falling),
];

/// The full cases: the extreme that each of their tests is, and the `quarters` of their number.
pub const FULL: [(usize, u8); 6] = [(2, 4), (0, 2), (6, 4), (2, 1), (0, 4), (5, 3)];

/// How a size is chosen in a large case.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Reach {
    Greatest,
    Least,
    Any,
    /// One less than the size before it, as the edges of a tree are.
    BelowLast,
}

#[derive(Clone)]
pub struct Plan {
    pub name: String,
    pub scale: Scale,
    /// Whether it is one of the first large cases, in which little is left to chance.
    pub is_extreme: bool,
    /// For each slot.
    pub styles: Vec<Style>,
    pub grid: GridStyle,
    pub graph: GraphStyle,
    pub tests: Tests,
    /// Whether sizes that share a bound, as in `sum(n * m)`, grow together or the first takes all.
    pub is_balanced: bool,
    /// Whether fields keep to the letters or the numbers that `mostly from` gives them.
    pub is_narrow: bool,
    /// How often a large case's sizes are halved, because a rule could not be met at full size.
    pub halvings: u32,
    /// How far above its least a size goes, unless the case is large.
    size_cap: i64,
    /// For each slot.
    reaches: Vec<Reach>,
}

impl Plan {
    /// `number` counts the cases of this scale, from 0.
    pub fn new(syntax: &Syntax, roles: &Roles, scale: Scale, number: usize, rng: &mut Rng) -> Plan {
        if scale == Scale::Full {
            let (extreme, quarters) = FULL[number % FULL.len()];
            let large = Plan::new(syntax, roles, Scale::Large, extreme, rng);
            let name = format!("full-{}-{}", EXTREMES[extreme].0, number + 1);
            return Plan { name, tests: Tests::AllLarge { quarters }, ..large };
        }
        let is_large = scale == Scale::Large;
        let is_lopsided = is_large && number >= EXTREMES.len() && rng.u8(..5) < 2;
        let reaches =
            [Reach::Greatest, Reach::Greatest, Reach::Least, Reach::Any, Reach::BelowLast];
        let reach = |_| if is_lopsided { pick(rng, &reaches) } else { Reach::Greatest };
        let mut plan = Plan {
            reaches: roles.of_slot.iter().map(reach).collect(),
            name: String::new(),
            scale,
            is_extreme: is_large && number < EXTREMES.len(),
            styles: styles(syntax, roles, scale, number, rng),
            grid: if is_large { GridStyle::extreme(number, rng) } else { GridStyle::any(rng) },
            graph: if is_large { GraphStyle::extreme(number, rng) } else { GraphStyle::any(rng) },
            tests: if number % 7 == 2 { Tests::ManySmall } else { Tests::OneLarge },
            is_balanced: number % 3 != 1,
            // The extremes must reach the ends of the whole ranges.
            is_narrow: if is_large { number >= EXTREMES.len() } else { number % 5 != 4 },
            halvings: 0,
            size_cap: match scale {
                Scale::Least => 0,
                Scale::Small if number < 20 => rng.i64(1..=3),
                Scale::Small => pick(rng, &[2, 3, 4, 5, 5, 6, 7, 8, 10, 14]),
                _ => pick(rng, &[15, 20, 30, 50, 70, 130, 300]),
            },
        };
        let kind = match scale {
            Scale::Least => "least".to_owned(),
            Scale::Small => "small".to_owned(),
            Scale::Medium => "medium".to_owned(),
            _ if roles.has_map => format!("large-{}", plan.grid.name()),
            _ if roles.has_graph => format!("large-{}", plan.graph.name()),
            _ => format!("large-{}", EXTREMES.get(number).map_or("mixed", |it| it.0)),
        };
        plan.name = format!("{kind}-{}", number + 1);
        plan
    }

    /// The least case may grow. It and a large one try other values.
    pub fn after_failures(mut self, failures: u32, rng: &mut Rng) -> Plan {
        if self.scale == Scale::Least {
            self.size_cap = i64::from(failures / 5);
        }
        if failures > 0 && matches!(self.scale, Scale::Least | Scale::Large) {
            self.styles.iter_mut().for_each(|style| *style = Style::any(rng));
            self.grid = GridStyle::any(rng);
            self.reaches.fill(Reach::Greatest);
            self.is_extreme = false;
            if let [scale, _, number] = Vec::from_iter(self.name.split('-'))[..] {
                self.name = format!("{scale}-mixed-{number}");
            }
        }
        self
    }

    /// A count or a length. `last` is the size that was chosen before it.
    pub fn size(&self, slot: Slot, role: Role, domain: &Domain, last: i64, rng: &mut Rng) -> i64 {
        let above_least = |extra: i64| domain.nearest(domain.first().saturating_add(extra));
        match (self.scale, role) {
            (Scale::Large, Role::TestCount) => self.test_count(domain, rng),
            (Scale::Least, _) => above_least(rng.i64(0..=self.size_cap)),
            (_, Role::TestCount) => above_least(rng.i64(0..=2)),
            (Scale::Small, Role::GridSide) => above_least(rng.i64(0..=self.size_cap.min(7))),
            (Scale::Medium, Role::GridSide) => above_least(rng.i64(0..=self.size_cap.min(60))),
            (Scale::Small | Scale::Medium, _) => {
                // The greater of two draws, since there are far more inputs of the larger sizes.
                above_least(rng.i64(0..=self.size_cap).max(rng.i64(0..=self.size_cap)))
            }
            _ => match self.reaches[slot] {
                Reach::Greatest => domain.at(domain.last_rank() >> self.halvings),
                Reach::Least => above_least(rng.i64(0..=1)),
                Reach::Any => domain.at(rng.i128(0..=domain.last_rank()) >> rng.u32(..8)),
                Reach::BelowLast => domain.nearest(last.saturating_sub(1)),
            },
        }
    }

    fn test_count(&self, domain: &Domain, rng: &mut Rng) -> i64 {
        let greatest = domain.at(domain.last_rank() >> self.halvings);
        match self.tests {
            Tests::ManySmall | Tests::AllLarge { quarters: 4 } => greatest,
            Tests::AllLarge { quarters } => {
                let fourth_root = greatest.max(1).isqrt().isqrt();
                domain.nearest(fourth_root.pow(quarters.into()).max(2))
            }
            // The tests' sizes may have a limit in all, which only a lone test can reach.
            Tests::OneLarge if self.is_extreme => domain.nearest(1),
            Tests::OneLarge => domain.nearest(domain.first().saturating_add(rng.i64(0..=2))),
        }
    }
}

fn styles(
    syntax: &Syntax,
    roles: &Roles,
    scale: Scale,
    number: usize,
    rng: &mut Rng,
) -> Vec<Style> {
    let extreme = EXTREMES.get(number).filter(|_| matches!(scale, Scale::Least | Scale::Large));
    let shared = Style::any(rng);
    let agreement = rng.u8(..100);
    let mut styles = Vec::new();
    // A search has the furthest to go if its start and its end are the graph's first and last vertex.
    let ends = match extreme {
        Some((_, Spread::Greatest, _)) => [Spread::Greatest, Spread::Least],
        _ => [Spread::Least, Spread::Greatest],
    };
    let mut ends = ends.into_iter().cycle();
    for (field, &role) in syntax.fields.iter().zip(&roles.of_slot) {
        let own = Style::any(rng);
        let is_label = field.numbered_up_to().is_some() || field.name.is_empty();
        let is_vertex = field.numbered_up_to().is_some() && roles.has_graph;
        styles.push(match (extreme, scale) {
            (Some(_), Scale::Large) if role == Role::Parameter && is_vertex => {
                own.with(ends.next().unwrap_or(Spread::Least))
            }
            (Some(&(_, spread, _)), _) if role == Role::Parameter => own.with(spread),
            (Some(&(.., spread)), _) => own.with(spread),
            // Each spread has its turn in the data before any comes again.
            (_, Scale::Large) if role == Role::Data && rng.u8(..3) > 0 => {
                own.with(ALL_SPREADS[number % ALL_SPREADS.len()])
            }
            (_, Scale::Large) if rng.bool() => own.with(Spread::Greatest),
            (_, Scale::Large | Scale::Least) => own,
            // Three cases in four count upwards, so that no small number is missed.
            _ if syntax.fields.len() == 1 && !number.is_multiple_of(4) => {
                own.with(Spread::Rank(number * 3 / 4))
            }
            _ if is_label && rng.u8(..4) > 0 => own.with(Spread::Uniform),
            // A parameter is often a total that the data must reach, so it may be some times larger.
            _ if agreement < 45 && role == Role::Parameter => {
                shared.with(Spread::NearZero).widened(rng.i128(1..=5))
            }
            _ if agreement < 45 => shared.with(Spread::NearZero),
            _ if agreement < 60 => own.with(shared.spread),
            _ => own,
        });
    }
    styles
}
