//! The problem on one axis: nodes that want to be somewhere, and gaps that must be kept between
//! them. This file finds the span in which each node's answer lies.

use super::part::{greater, lesser};
use super::shortlist::Shortlist;
use crate::support::error::Result;

/// How often the gaps are gone through if their order may not be that of the nodes.
const SWEEPS: usize = 12;

/// `high` must be at least `size` above `low`. Both are indices of nodes.
#[derive(Clone, Copy, Default)]
pub struct Gap {
    pub low: u32,
    pub high: u32,
    pub size: f64,
}

/// A number for each way along the axis.
pub type Ways = [f64; 2];

#[derive(Clone, Copy, Default)]
pub struct Node {
    pub want: f64,
    /// The answer. Until that is known, the point of `span` that is nearest to `want`.
    pub at: f64,
    /// The least and the greatest position that the stage allows it. `want` is between them.
    pub bounds: Ways,
    /// The least that it can be, with all below it at their least; and its place if all only rise.
    pub rising: [f64; 2],
    /// The same from above.
    pub falling: [f64; 2],
    /// The ends of the span that holds the fair answer. Taken over all nodes, each end is an answer.
    pub span: Ways,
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

    #[inline(always)]
    pub fn is_jammed(&self) -> bool {
        self.floor() > self.ceiling()
    }

    /// Sets `rising` and `falling` as if the node were alone.
    #[inline(always)]
    pub fn open_span(&mut self) {
        (self.rising, self.falling) = ([self.bounds[0], self.want], [self.bounds[1], self.want]);
    }

    /// Takes the span from `rising` and `falling`, once they have been carried along the gaps.
    #[inline(always)]
    pub fn close_span(&mut self) {
        self.span =
            [greater(self.falling[1], self.floor()), lesser(self.rising[1], self.ceiling())];
        self.at = within(self.want, self.span);
    }

    /// Leaves it one place to be.
    #[inline(always)]
    pub fn pin(&mut self, at: f64) {
        (self.at, self.span) = (at, [at; 2]);
    }
}

#[inline(always)]
pub fn within(value: f64, [least, most]: Ways) -> f64 {
    lesser(greater(value, least), most)
}

#[derive(Default)]
pub struct Line {
    pub nodes: Shortlist<Node>,
    /// Unless `is_compound`, the gaps below a node all come before those above it.
    pub gaps: Shortlist<Gap>,
    /// By gap: the parts that it is between, the lower first.
    pub between: Shortlist<[u32; 2]>,
    pub is_compound: bool,
    /// Whether some node has no span.
    pub is_jammed: bool,
}

/// Goes through the gaps, up or down the axis, until `visit` changes nothing. Returns whether it
/// got that far.
#[inline(always)]
pub fn sweep<const UP: bool, G>(
    gaps: &[G],
    is_compound: bool,
    mut visit: impl FnMut(&G) -> bool,
) -> bool {
    if !is_compound {
        for index in 0..gaps.len() {
            visit(&gaps[if UP { index } else { gaps.len() - 1 - index }]);
        }
        return true;
    }
    (0..SWEEPS).any(|_| match UP {
        true => !gaps.iter().fold(false, |changed, gap| visit(gap) | changed),
        false => !gaps.iter().rfold(false, |changed, gap| visit(gap) | changed),
    })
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
    sweep::<true, _>(gaps, is_compound, |gap| raise(nodes, gap))
        & sweep::<false, _>(gaps, is_compound, |gap| lower(nodes, gap))
}

impl Line {
    pub fn make_room(&mut self, nodes: usize, gaps: usize) -> Result {
        self.nodes.make_room(nodes)?;
        self.gaps.make_room(gaps)?;
        self.between.make_room(gaps)
    }

    /// Finds each node's span. Returns false if the gaps contradict each other.
    pub fn find_spans(&mut self) -> bool {
        self.nodes.iter_mut().for_each(Node::open_span);
        self.carry_spans()
    }

    /// As `find_spans`, for nodes whose spans have just been opened.
    ///
    /// It stays out of the AVX2 build, where its stores become masked ones, which are slow on AMD.
    #[inline(never)]
    pub fn carry_spans(&mut self) -> bool {
        let is_settled = carry(&mut self.nodes, &self.gaps, self.is_compound);
        self.is_jammed = self.nodes.iter_mut().fold(false, |any, node| {
            node.close_span();
            any | node.is_jammed()
        });
        is_settled
    }

    /// After `find_spans` has failed: visits the nodes that are in a contradiction, or above one.
    pub fn unsettled(&mut self, mut visit: impl FnMut(usize)) {
        sweep::<true, _>(&self.gaps, true, |gap| {
            let changed = raise(&mut self.nodes, gap);
            if changed {
                visit(gap.high as usize);
            }
            changed
        });
    }

    /// Leaves every node a span within its bounds, even where no squeeze was enough.
    pub fn yield_to_bounds(&mut self) {
        for node in self.nodes.iter_mut().filter(|node| node.is_jammed()) {
            let [least, most] = node.bounds;
            let middle = 0.5 * lesser(node.floor(), most) + 0.5 * greater(node.ceiling(), least);
            (node.rising, node.falling) = ([middle; 2], [middle; 2]);
            node.pin(middle);
        }
        self.is_jammed = false;
    }
}
