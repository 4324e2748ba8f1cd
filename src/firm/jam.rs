//! What to do when the gaps on a line do not fit the stage: those of each jam shrink.

use super::clusters::Clusters;
use super::line::{Gap, Line, Node, Ways, differs, sweep};
use super::part::{greater, lesser};
use crate::support::error::Result;
use crate::support::memory::TryGrow;

/// Steps of Newton's method toward the least squeeze that fits.
const SQUEEZES: usize = 12;

/// A gap in a jam.
struct Tight {
    gap: Gap,
    /// What it may be squeezed to.
    least: f64,
}

/// A node in a jam.
#[derive(Clone, Copy)]
struct Squeezed {
    floor: f64,
    /// How much the gaps that set its floor can give.
    give: f64,
    /// For a cluster: the share of that which its gaps are to lose.
    cut: f64,
}

#[derive(Default)]
pub struct Jams {
    gaps: Vec<Tight>,
    nodes: Vec<Squeezed>,
    /// By node: the least and the greatest that it can be, while some gaps are freed.
    spans: Vec<Ways>,
}

/// About the step between floats where a gap is.
fn grain(nodes: &[Node], gap: &Gap) -> f64 {
    f64::from(f32::EPSILON)
        * (greater(nodes[gap.low as usize].want.abs(), nodes[gap.high as usize].want.abs())
            + gap.size.abs())
}

/// How much room a gap lacks.
fn excess(nodes: &[Node], gap: &Gap) -> f64 {
    nodes[gap.low as usize].floor() + gap.size - nodes[gap.high as usize].ceiling()
}

impl Jams {
    pub fn make_room(&mut self, nodes: usize, gaps: usize) -> Result {
        self.nodes.make_room(nodes)?;
        self.spans.make_room(nodes)?;
        self.gaps.make_room(gaps)
    }

    /// Lists the gaps that lack room. `least` says what the gap between two parts may shrink to.
    pub fn find(&mut self, line: &Line, least: impl Fn([u32; 2]) -> f64) {
        let all = line.gaps.iter().zip(line.between.iter());
        self.gaps.clear();
        self.gaps.extend(
            all.filter(|(gap, _)| excess(&line.nodes, gap) > 0.0)
                .map(|(&gap, &parts)| Tight { gap, least: lesser(least(parts), gap.size) }),
        );
    }

    /// The nodes of the gaps that lack more room than rounding takes.
    pub fn stuck(&self, nodes: &[Node]) -> impl Iterator<Item = u32> {
        let gaps = self.gaps.iter().map(|tight| &tight.gap);
        gaps.filter(|gap| excess(nodes, gap) > 4.0 * grain(nodes, gap))
            .flat_map(|gap| [gap.low, gap.high])
    }

    /// Shrinks the gaps of each jam by one share of what they can give, until they fit. The spans
    /// must be found again.
    #[inline(never)]
    pub fn squeeze(&mut self, line: &mut Line, clusters: &mut Clusters) {
        clusters.find(line.nodes.len(), &self.gaps, line.is_compound, |it| Some(&it.gap));
        for _ in 0..SQUEEZES {
            if !self.find_cuts(line, clusters) {
                break;
            }
            for Tight { gap, least } in &mut self.gaps {
                let cut = self.nodes[clusters.of(gap.low)].cut;
                gap.size = *least + (gap.size - *least) * (1.0 - cut);
            }
        }
        let Line { nodes, gaps, .. } = line;
        for (gap, tight) in gaps.iter_mut().filter(|gap| excess(nodes, gap) > 0.0).zip(&self.gaps) {
            // Relief that is no more than rounding would keep a jam from ever being still.
            let is_relieved = tight.gap.size - tight.least >= 4.0 * grain(nodes, gap);
            gap.size = if is_relieved { tight.gap.size } else { tight.least };
        }
    }

    /// From the low end up, leaves each gap whole if there is room for that, and shrinks the others
    /// all the way. The spans must be found again.
    #[inline(never)]
    pub fn free_some(&mut self, line: &mut Line) {
        let Line { nodes, gaps, is_compound, .. } = line;
        self.spans.clear();
        self.spans.extend(nodes.iter().map(|node| node.bounds));
        let spans = &mut self.spans;
        sweep::<false, _>(&self.gaps, *is_compound, |Tight { gap, least }| {
            let (old, most) = (spans[gap.low as usize][1], spans[gap.high as usize][1] - least);
            spans[gap.low as usize][1] = lesser(old, most);
            differs(old, spans[gap.low as usize][1])
        });
        for (gap, tight) in gaps.iter_mut().filter(|gap| excess(nodes, gap) > 0.0).zip(&self.gaps) {
            let floor = spans[gap.low as usize][0];
            let above = &mut spans[gap.high as usize];
            if floor + gap.size > above[1] {
                gap.size = tight.least;
            }
            above[0] = greater(above[0], floor + gap.size);
        }
    }

    /// One step of Newton's method. Returns whether any cluster is to be cut.
    fn find_cuts(&mut self, line: &Line, clusters: &Clusters) -> bool {
        let squeezed = &mut self.nodes;
        squeezed.clear();
        squeezed.extend(line.nodes.iter().map(|node| Squeezed {
            floor: node.bounds[0],
            give: 0.0,
            cut: 0.0,
        }));
        sweep::<true, _>(&self.gaps, line.is_compound, |Tight { gap, least }| {
            let below = squeezed[gap.low as usize];
            let (floor, give) = (below.floor + gap.size, below.give + (gap.size - least));
            let above = &mut squeezed[gap.high as usize];
            let old = above.floor;
            if (floor, -give) > (old, -above.give) {
                (above.floor, above.give) = (floor, give);
            }
            differs(old, above.floor)
        });
        let mut cuts_any = false;
        for Tight { gap, .. } in &self.gaps {
            let Squeezed { floor, give, .. } = squeezed[gap.high as usize];
            let most = line.nodes[gap.high as usize].bounds[1];
            if give > 0.0 && floor > most && differs(floor, most) {
                let cut = &mut squeezed[clusters.of(gap.high)].cut;
                *cut = greater(*cut, lesser((floor - most) / give, 1.0));
                cuts_any = true;
            }
        }
        cuts_any
    }
}
