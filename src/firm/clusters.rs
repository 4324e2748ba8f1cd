//! Sets of nodes that gaps join, directly or not.

use super::line::Gap;
use super::shortlist::Shortlist;
use crate::support::error::Result;
use crate::support::memory::TryGrow;

#[derive(Default)]
pub struct Clusters {
    /// By node: the node that stands for its cluster. During `find`, any other node of it.
    parents: Vec<u32>,
    /// Pairs of lowest nodes that turned out to be in one cluster.
    merges: Shortlist<[u32; 2]>,
}

impl Clusters {
    pub fn make_room(&mut self, nodes: usize, gaps: usize) -> Result {
        self.parents.make_room(nodes)?;
        self.merges.make_room(gaps)
    }

    /// Joins the nodes of each gap that `choose` gives.
    ///
    /// Unless `is_compound`, the gaps below a node must all come before those above it. Each node
    /// then takes the parent of one below it, and only the lowest nodes need to be merged.
    #[inline(always)]
    pub fn find<G>(
        &mut self,
        nodes: usize,
        gaps: &[G],
        is_compound: bool,
        mut choose: impl FnMut(&G) -> Option<&Gap>,
    ) {
        self.parents.clear();
        self.parents.extend(0..nodes as u32);
        let parents = &mut self.parents[..nodes];
        if is_compound {
            gaps.iter().filter_map(choose).for_each(|gap| join(parents, [gap.low, gap.high]));
            return (0..nodes).for_each(|node| parents[node] = root(parents, node as u32));
        }
        let (merges, mut count) = (self.merges.reset(gaps.len()), 0);
        for gap in gaps {
            let Some(&Gap { low, high, .. }) = choose(gap) else { continue };
            let new = parents[low as usize];
            let old = std::mem::replace(&mut parents[high as usize], new);
            merges[count] = [old, new];
            count += usize::from((old != high) & (old != new));
        }
        merges[..count].iter().for_each(|&pair| join(parents, pair));
        for &node in merges[..count].as_flattened() {
            parents[node as usize] = root(parents, node);
        }
        (0..nodes).for_each(|node| parents[node] = parents[parents[node] as usize]);
    }

    #[inline(always)]
    pub fn of(&self, node: u32) -> usize {
        self.parents[node as usize] as usize
    }

    /// By node.
    #[inline(always)]
    pub fn of_each(&self) -> &[u32] {
        &self.parents
    }
}

#[inline(always)]
fn root(parents: &mut [u32], mut node: u32) -> u32 {
    loop {
        let grandparent = parents[parents[node as usize] as usize];
        parents[node as usize] = grandparent;
        if parents[grandparent as usize] == grandparent {
            return grandparent;
        }
        node = grandparent;
    }
}

#[inline(always)]
fn join(parents: &mut [u32], pair: [u32; 2]) {
    let (first, second) = (root(parents, pair[0]), root(parents, pair[1]));
    parents[second as usize] = first;
}
