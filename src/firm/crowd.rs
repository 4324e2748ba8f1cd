//! A close answer for nodes that are not in single file.
//!
//! Both ends of the spans are answers, so any blend of them is one. Each cluster takes the blend
//! that keeps its centre of weight, and then each node goes back as far toward its want as it can.

use super::chain::within;
use super::line::{Gap, Node, carry, differs, sweep};
use super::part::{greater, lesser};
use crate::support::error::Result;
use crate::support::memory::TryGrow;

/// Up to this many priorities are told apart. Any lower ones count as the last of them.
const PRIORITIES: usize = 8;

/// A node of a crowd.
#[derive(Clone, Copy)]
pub struct Share {
    pub node: u32,
    pub cluster: u32,
    pub weight: f64,
    pub priority: i64,
}

#[derive(Default)]
pub struct Blending {
    /// In the order on X, so that sums come out the same for any list.
    pub shares: Vec<Share>,
    /// By cluster: the weighted sums of how far above their spans' low ends the wants are, and the high ends.
    sums: Vec<[f64; 2]>,
    /// By node: its span before a priority narrowed it.
    spans: Vec<[f64; 2]>,
    /// By node: how far down and up it can go back.
    ends: Vec<[f64; 2]>,
}

impl Blending {
    pub fn make_room(&mut self, nodes: usize) -> Result {
        self.shares.make_room(nodes)?;
        self.sums.lengthen(nodes, || [0.0; 2])?;
        self.spans.lengthen(nodes, || [0.0; 2])?;
        self.ends.lengthen(nodes, || [0.0; 2])
    }

    /// Answers for `shares`. `gaps` are those between them.
    pub fn solve(&mut self, nodes: &mut [Node], gaps: &[Gap], is_compound: bool) {
        let priorities = self.shares.iter().map(|share| share.priority);
        let (lowest, mut next) =
            priorities.fold((i64::MAX, i64::MIN), |(low, high), it| (low.min(it), high.max(it)));
        for _ in 1..PRIORITIES {
            if next <= lowest {
                break;
            }
            self.settle_priority(nodes, gaps, is_compound, next);
            next = self
                .shares
                .iter()
                .map(|share| share.priority)
                .filter(|&it| it < next)
                .fold(lowest, i64::max);
        }
        self.blend(nodes, |_| true);
        self.go_back(nodes, gaps, is_compound, |_| true);
    }

    /// Places the nodes of one priority as if the lower ones wanted nothing, and pins them there.
    #[inline(never)]
    fn settle_priority(
        &mut self,
        nodes: &mut [Node],
        gaps: &[Gap],
        is_compound: bool,
        priority: i64,
    ) {
        let set = |node: &mut Node, [least, most]: [f64; 2], want: Option<f64>| {
            (node.rising, node.falling) =
                ([least, want.unwrap_or(least)], [most, want.unwrap_or(most)]);
        };
        for share in &self.shares {
            let node = &mut nodes[share.node as usize];
            let span = node.span();
            self.spans[share.node as usize] = span;
            set(node, span, (share.priority == priority).then(|| within(node.want, span)));
        }
        carry(nodes, gaps, is_compound);
        self.blend(nodes, |share| share.priority == priority);
        self.go_back(nodes, gaps, is_compound, |share| share.priority == priority);
        for share in &self.shares {
            let node = &mut nodes[share.node as usize];
            let span = if share.priority == priority {
                [node.at; 2]
            } else {
                self.spans[share.node as usize]
            };
            set(node, span, Some(within(node.want, span)));
        }
        carry(nodes, gaps, is_compound);
    }

    #[inline(always)]
    fn blend(&mut self, nodes: &mut [Node], counts: impl Fn(&Share) -> bool) {
        self.shares.iter().for_each(|share| self.sums[share.cluster as usize] = [0.0; 2]);
        for share in self.shares.iter().filter(|share| counts(share)) {
            let (node, sums) =
                (&nodes[share.node as usize], &mut self.sums[share.cluster as usize]);
            let span @ [low, high] = node.span();
            *sums = [
                sums[0] + share.weight * (within(node.want, span) - low),
                sums[1] + share.weight * (high - low),
            ];
        }
        for share in &self.shares {
            let (node, [part, whole]) =
                (&mut nodes[share.node as usize], self.sums[share.cluster as usize]);
            let [low, high] = node.span();
            node.at = low
                + (high - low) * if whole > 0.0 { within(part / whole, [0.0, 1.0]) } else { 0.5 };
        }
    }

    /// Two that go back toward each other share the room between them.
    #[inline(always)]
    fn go_back(
        &mut self,
        nodes: &mut [Node],
        gaps: &[Gap],
        is_compound: bool,
        counts: impl Fn(&Share) -> bool,
    ) {
        let ends = &mut self.ends;
        for share in &self.shares {
            let node = &nodes[share.node as usize];
            let want = if counts(share) { within(node.want, node.span()) } else { node.at };
            ends[share.node as usize] = [lesser(want, node.at), greater(want, node.at)];
        }
        let middle = |gap: &Gap| {
            let (low, high) = (&nodes[gap.low as usize], &nodes[gap.high as usize]);
            let (below, above) = (low.want, high.want - gap.size);
            let middle = within(
                0.5 * (low.at + high.at - gap.size),
                [lesser(below, above), greater(below, above)],
            );
            ((low.at < low.want) & (high.at > high.want)).then_some(middle)
        };
        sweep::<true>(gaps, is_compound, |gap| {
            let least = middle(gap).unwrap_or(ends[gap.low as usize][0]) + gap.size;
            let end = &mut ends[gap.high as usize][0];
            let old = std::mem::replace(end, greater(*end, least));
            differs(old, *end)
        });
        sweep::<false>(gaps, is_compound, |gap| {
            let most = middle(gap).unwrap_or(ends[gap.high as usize][1] - gap.size);
            let end = &mut ends[gap.low as usize][1];
            let old = std::mem::replace(end, lesser(*end, most));
            differs(old, *end)
        });
        for share in &self.shares {
            let (node, [down, up]) = (&mut nodes[share.node as usize], ends[share.node as usize]);
            node.at = within(node.want, [lesser(down, node.at), greater(up, node.at)]);
        }
    }
}
