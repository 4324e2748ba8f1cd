//! The problem on one axis: nodes that want to be somewhere, and gaps that must be kept between
//! them. This file finds the span in which each node's answer lies, and what to do if there is none.

use super::part::{greater, lesser};
use crate::support::error::Result;
use crate::support::memory::TryGrow;

/// How often the gaps are gone through if their order may not be that of the nodes.
const SWEEPS: usize = 12;
/// Steps of Newton's method toward the least squeeze that fits.
const SQUEEZES: usize = 12;

/// `high` must be at least `size` above `low`. Both are indices of nodes.
#[derive(Clone, Copy, Default)]
pub struct Gap {
    pub low: u32,
    pub high: u32,
    pub size: f64,
    /// What it may be squeezed to where there is no room.
    pub least: f64,
    /// The parts that it is between.
    pub parts: [u32; 2],
}

/// A number for each way along the axis.
pub type Ways = [f64; 2];

#[derive(Clone, Copy, Default)]
pub struct Node {
    pub want: f64,
    /// The least and the greatest position that the stage allows it. `want` is between them.
    pub bounds: Ways,
    /// The least that it can be, with all below it at their least; and its place if all only rise.
    pub rising: [f64; 2],
    /// The same from above.
    pub falling: [f64; 2],
    /// The answer.
    pub at: f64,
}

impl Node {
    #[inline(always)]
    pub fn floor(&self) -> f64 {
        self.rising[0]
    }

    #[inline(always)]
    pub fn ceiling(&self) -> f64 {
        self.falling[0]
    }

    /// The ends of the span that holds the fair answer. Taken over all nodes, each end is an answer.
    #[inline(always)]
    pub fn span(&self) -> Ways {
        [greater(self.falling[1], self.floor()), lesser(self.rising[1], self.ceiling())]
    }
}

/// Sets of nodes that touch, directly or not.
#[derive(Default)]
pub struct Clusters(Vec<u32>);

impl Clusters {
    pub fn make_room(&mut self, nodes: usize) -> Result {
        self.0.make_room(nodes)
    }

    pub fn reset(&mut self, nodes: usize) {
        self.0.clear();
        self.0.extend(0..nodes as u32);
    }

    /// The node that stands for a node's cluster.
    #[inline(always)]
    pub fn of(&mut self, node: u32) -> usize {
        let mut node = node as usize;
        while self.0[node] as usize != node {
            self.0[node] = self.0[self.0[node] as usize];
            node = self.0[node] as usize;
        }
        node
    }

    #[inline(always)]
    pub fn join(&mut self, gap: &Gap) {
        let (low, high) = (self.of(gap.low), self.of(gap.high));
        self.0[high] = low as u32;
    }
}

/// A node in a jam.
#[derive(Clone, Copy, Default)]
struct Squeezed {
    floor: f64,
    /// How much the gaps that set its floor can give.
    give: f64,
    /// For a cluster: the share of that which its gaps are to lose.
    cut: f64,
}

#[derive(Default)]
pub struct Line {
    pub nodes: Vec<Node>,
    /// Unless `is_compound`, the gaps below a node all come before those above it.
    pub gaps: Vec<Gap>,
    pub is_compound: bool,
    /// Working space: the gaps that matter to the step at hand.
    pub chosen: Vec<Gap>,
    pub clusters: Clusters,
    squeezed: Vec<Squeezed>,
}

/// Goes through the gaps, up or down the axis, until `visit` changes nothing. Returns whether it
/// got that far.
#[inline(always)]
pub fn sweep<const UP: bool>(
    gaps: &[Gap],
    is_compound: bool,
    mut visit: impl FnMut(&Gap) -> bool,
) -> bool {
    if !is_compound {
        match UP {
            true => gaps.iter().for_each(|gap| _ = visit(gap)),
            false => gaps.iter().rev().for_each(|gap| _ = visit(gap)),
        }
        return true;
    }
    (0..SWEEPS).any(|_| match UP {
        true => !gaps.iter().fold(false, |changed, gap| visit(gap) | changed),
        false => !gaps.iter().rfold(false, |changed, gap| visit(gap) | changed),
    })
}

/// About the step between floats where a gap is.
fn grain(nodes: &[Node], gap: &Gap) -> f64 {
    f64::from(f32::EPSILON)
        * (greater(nodes[gap.low as usize].want.abs(), nodes[gap.high as usize].want.abs())
            + gap.size.abs())
}

/// Whether a change is more than the rounding of a sum that goes round a loop.
#[inline(always)]
pub fn differs(a: f64, b: f64) -> bool {
    (a - b).abs() > 1e-12 * a.abs()
}

#[inline(always)]
fn raise(nodes: &mut [Node], gap: &Gap) -> bool {
    let below = nodes[gap.low as usize].rising;
    let rising = &mut nodes[gap.high as usize].rising;
    let old = std::mem::replace(rising, [0, 1].map(|i| greater(below[i] + gap.size, rising[i])));
    differs(old[0], rising[0]) | differs(old[1], rising[1])
}

#[inline(always)]
fn lower(nodes: &mut [Node], gap: &Gap) -> bool {
    let above = nodes[gap.high as usize].falling;
    let falling = &mut nodes[gap.low as usize].falling;
    let old = std::mem::replace(falling, [0, 1].map(|i| lesser(above[i] - gap.size, falling[i])));
    differs(old[0], falling[0]) | differs(old[1], falling[1])
}

/// Carries the nodes' `rising` and `falling` along the gaps. Returns false if they never settle.
#[inline(always)]
pub fn carry(nodes: &mut [Node], gaps: &[Gap], is_compound: bool) -> bool {
    sweep::<true>(gaps, is_compound, |gap| raise(nodes, gap))
        & sweep::<false>(gaps, is_compound, |gap| lower(nodes, gap))
}

impl Line {
    pub fn make_room(&mut self, nodes: usize, gaps: usize) -> Result {
        self.nodes.make_room(nodes)?;
        self.squeezed.make_room(nodes)?;
        self.clusters.make_room(nodes)?;
        self.gaps.make_room(gaps)?;
        self.chosen.make_room(gaps)
    }

    /// Finds each node's span. Returns false if the gaps contradict each other.
    pub fn find_spans(&mut self) -> bool {
        for node in &mut self.nodes {
            (node.rising, node.falling) =
                ([node.bounds[0], node.want], [node.bounds[1], node.want]);
        }
        carry(&mut self.nodes, &self.gaps, self.is_compound)
    }

    /// After `find_spans` has failed: visits the nodes that are in a contradiction, or above one.
    pub fn unsettled(&mut self, mut visit: impl FnMut(usize)) {
        sweep::<true>(&self.gaps, true, |gap| {
            let changed = raise(&mut self.nodes, gap);
            if changed {
                visit(gap.high as usize);
            }
            changed
        });
    }

    #[inline]
    pub fn is_jammed(&self) -> bool {
        self.nodes.iter().fold(false, |any, node| any | (node.floor() > node.ceiling()))
    }

    /// Shrinks the gaps of each jam by one share of what they can give, until they fit. `visit`
    /// gets each that lacks more room than rounding takes. The spans must be found again.
    #[inline(never)]
    pub fn squeeze(&mut self, mut visit: impl FnMut(&Gap)) {
        let Self { nodes, gaps, chosen, clusters, squeezed, .. } = self;
        let is_jammed = |gap: &Gap| {
            nodes[gap.low as usize].floor() + gap.size > nodes[gap.high as usize].ceiling()
        };
        chosen.clear();
        chosen.extend(gaps.iter().filter(|gap| is_jammed(gap)));
        clusters.reset(nodes.len());
        for gap in &*chosen {
            clusters.join(gap);
            let excess =
                nodes[gap.low as usize].floor() + gap.size - nodes[gap.high as usize].ceiling();
            if excess > 4.0 * grain(nodes, gap) {
                visit(gap);
            }
        }
        for _ in 0..SQUEEZES {
            squeezed.clear();
            squeezed.extend(nodes.iter().map(|node| Squeezed {
                floor: node.bounds[0],
                give: 0.0,
                cut: 0.0,
            }));
            sweep::<true>(chosen, self.is_compound, |gap| {
                let Squeezed { floor, give, .. } = squeezed[gap.low as usize];
                let (above, floor, give) = (
                    &mut squeezed[gap.high as usize],
                    floor + gap.size,
                    give + (gap.size - gap.least),
                );
                let old = above.floor;
                if (floor, -give) > (old, -above.give) {
                    (above.floor, above.give) = (floor, give);
                }
                differs(old, above.floor)
            });
            let mut cuts_any = false;
            for gap in &*chosen {
                let (Squeezed { floor, give, .. }, most) =
                    (squeezed[gap.high as usize], nodes[gap.high as usize].bounds[1]);
                if give > 0.0 && floor > most && differs(floor, most) {
                    let cut = &mut squeezed[clusters.of(gap.high)].cut;
                    (*cut, cuts_any) = (greater(*cut, lesser((floor - most) / give, 1.0)), true);
                }
            }
            if !cuts_any {
                break;
            }
            for gap in &mut *chosen {
                gap.size =
                    gap.least + (gap.size - gap.least) * (1.0 - squeezed[clusters.of(gap.low)].cut);
            }
        }
        for (gap, cut) in gaps.iter_mut().filter(|gap| is_jammed(gap)).zip(&*chosen) {
            // Relief that is no more than rounding would keep a jam from ever being still.

            gap.size =
                if cut.size - cut.least < 4.0 * grain(nodes, gap) { cut.least } else { cut.size };
        }
    }

    /// Leaves every node a span within its bounds, even where no squeeze was enough.
    pub fn yield_to_bounds(&mut self) {
        for node in self.nodes.iter_mut().filter(|node| node.floor() > node.ceiling()) {
            let [least, most] = node.bounds;
            let middle = 0.5 * lesser(node.floor(), most) + 0.5 * greater(node.ceiling(), least);
            (node.rising, node.falling) = ([middle; 2], [middle; 2]);
        }
    }
}
