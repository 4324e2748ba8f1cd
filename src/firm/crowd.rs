//! A close answer for nodes that are not in single file.
//!
//! Both ends of the spans are answers, so any blend of them is one. Each cluster takes the blend
//! that keeps its centre of weight, and then each node goes back as far toward its want as it can.

use super::cast::Cast;
use super::clusters::Clusters;
use super::line::{Gap, Node, Ways, carry, differs, sweep, within};
use super::part::{greater, lesser};
use crate::support::error::Result;
use crate::support::memory::TryGrow;

/// Up to this many priorities are told apart. Any lower ones count as the last of them.
const PRIORITIES: usize = 8;
/// Far less than any weighted sum. It gives a cluster with no such sum the middle of its spans.
const EVEN_SHARE: f64 = 1e-200;

/// A line and its clusters. A node that has its answer is pinned.
pub struct Crowd<'a> {
    pub nodes: &'a mut [Node],
    pub gaps: &'a [Gap],
    pub is_compound: bool,
    pub clusters: &'a Clusters,
    pub cast: &'a Cast,
    pub axis: usize,
}

#[derive(Default)]
pub struct Blending {
    /// By cluster: the weighted sums of how far above their spans' low ends the wants are, and the high ends.
    sums: Vec<[f64; 2]>,
    /// By node: whether it is in the sums.
    is_summed: Vec<bool>,
    /// By node: its span before a priority narrowed it.
    spans: Vec<Ways>,
    /// By node: how far down and up it can go back.
    ends: Vec<Ways>,
}

impl Blending {
    pub fn make_room(&mut self, nodes: usize) -> Result {
        self.sums.lengthen(nodes, || [0.0; 2])?;
        self.is_summed.lengthen(nodes, || false)?;
        self.spans.lengthen(nodes, || [0.0; 2])?;
        self.ends.lengthen(nodes, || [0.0; 2])
    }

    #[inline(always)]
    pub fn solve(&mut self, mut crowd: Crowd) {
        if crowd.cast.has_priorities {
            self.settle_priorities(Crowd { nodes: crowd.nodes, ..crowd });
        }
        self.place(&mut crowd, |_| true);
    }

    /// Pins the nodes of each priority but the lowest, from the top.
    #[inline(never)]
    fn settle_priorities(&mut self, mut crowd: Crowd) {
        let Crowd { cast, axis, .. } = crowd;
        let priority = |node: usize| cast.members[node].priorities[axis];
        for _ in 1..PRIORITIES {
            let loose = crowd.nodes.iter().enumerate().filter(|(_, it)| it.span[0] < it.span[1]);
            let (lowest, highest) = loose.fold((i64::MAX, i64::MIN), |(low, high), (node, _)| {
                (low.min(priority(node)), high.max(priority(node)))
            });
            if highest <= lowest {
                break;
            }
            self.pin(&mut crowd, |node| priority(node) >= highest);
        }
    }

    /// Places the nodes that count as if the others wanted nothing, and pins them there.
    fn pin(&mut self, crowd: &mut Crowd, counts: impl Fn(usize) -> bool) {
        crowd.narrow(|index, node| {
            self.spans[index] = node.span;
            (node.span, counts(index))
        });
        self.place(crowd, &counts);
        crowd.narrow(|index, node| {
            (if counts(index) { [node.at; 2] } else { self.spans[index] }, true)
        });
    }

    /// Blends, and goes back. Only the wants of the nodes that count play a part.
    #[inline(always)]
    fn place(&mut self, crowd: &mut Crowd, counts: impl Fn(usize) -> bool) {
        let (nodes, clusters) = (&mut *crowd.nodes, crowd.clusters.of_each());
        let count = nodes.len();
        let (sums, ends) = (&mut self.sums[..count], &mut self.ends[..count]);
        let (members, clusters) = (&crowd.cast.members[..count], &clusters[..count]);
        sums.fill([0.0; 2]);
        if crowd.is_compound {
            self.is_summed[..count].fill(false);
        }
        // The order on X makes the sums come out the same for any list.
        for part in &crowd.cast.parts {
            let node = part.leaders[crowd.axis] as usize;
            if !counts(node)
                || crowd.is_compound && std::mem::replace(&mut self.is_summed[node], true)
            {
                continue;
            }
            let (Node { at, span: [low, high], .. }, weight) =
                (nodes[node], members[node].weight(crowd.axis));
            let sums = &mut sums[clusters[node] as usize];
            *sums = [sums[0] + weight * (at - low), sums[1] + weight * (high - low)];
        }
        for index in 0..count {
            let (node, [part, whole]) = (&mut nodes[index], sums[clusters[index] as usize]);
            let [low, high] = node.span;
            let share = (part + EVEN_SHARE) / (greater(whole, 0.0) + 2.0 * EVEN_SHARE);
            let at = low + (high - low) * within(share, [0.0, 1.0]);
            let want = if counts(index) { node.at } else { at };
            (node.at, ends[index]) = (at, [lesser(want, at), greater(want, at)]);
        }
        crowd.go_back(ends);
    }
}

impl Crowd<'_> {
    /// Finds the spans again, within those that `limit` gives. It also says whether a node's want counts.
    fn narrow(&mut self, mut limit: impl FnMut(usize, &Node) -> (Ways, bool)) {
        for (index, node) in self.nodes.iter_mut().enumerate() {
            let (span @ [least, most], has_want) = limit(index, node);
            let [rising, falling] = if has_want { [within(node.want, span); 2] } else { span };
            (node.rising, node.falling) = ([least, rising], [most, falling]);
        }
        carry(self.nodes, self.gaps, self.is_compound);
        self.nodes.iter_mut().for_each(Node::close_span);
    }

    /// `ends` are how far down and up each node would go back if it were alone.
    #[inline(always)]
    fn go_back(&mut self, ends: &mut [Ways]) {
        let nodes = &mut self.nodes[..ends.len()];
        sweep::<true, _>(
            self.gaps,
            self.is_compound,
            #[inline(always)]
            |gap| {
                let (low, high) = (gap.low as usize, gap.high as usize);
                let mut least = ends[low][0];
                if (nodes[low].at < nodes[low].want) & (nodes[high].at > nodes[high].want) {
                    least = meeting_point(&nodes[low], &nodes[high], gap.size);
                    ends[low][1] = lesser(ends[low][1], least);
                }
                let old = ends[high][0];
                ends[high][0] = greater(old, least + gap.size);
                differs(old, ends[high][0])
            },
        );
        sweep::<false, _>(
            self.gaps,
            self.is_compound,
            #[inline(always)]
            |gap| {
                let most = ends[gap.high as usize][1] - gap.size;
                let end = &mut ends[gap.low as usize][1];
                let old = std::mem::replace(end, lesser(*end, most));
                differs(old, *end)
            },
        );
        for (node, &[down, up]) in nodes.iter_mut().zip(&*ends) {
            node.at = within(node.want, [lesser(down, node.at), greater(up, node.at)]);
        }
    }
}

/// Two that go back toward each other share the room between them. The lower one may come up to here.
#[inline(always)]
fn meeting_point(low: &Node, high: &Node, size: f64) -> f64 {
    let (below, above) = (low.want, high.want - size);
    within(0.5 * (low.at + high.at - size), [lesser(below, above), greater(below, above)])
}
