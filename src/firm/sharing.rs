//! Who gives way, and by how much: finds the clusters of nodes that press on each other, and gives
//! each to `chain` if it is in single file, or else to `crowd`.

use super::cast::Cast;
use super::chain::{Link, Pooling};
use super::clusters::Clusters;
use super::crowd::{Blending, Crowd};
use super::line::{Gap, Line, Node};
use super::shortlist::Shortlist;
use crate::support::error::Result;
use crate::support::memory::{NONE, TryGrow};
use std::ops::Range;

/// A node's place among the gaps that may break.
#[derive(Clone, Copy)]
struct Place {
    /// The nearest node that presses on it from below, and the gap to that.
    below: u32,
    gap: f64,
    /// How many gaps it is the lower node of.
    gaps_above: u32,
    /// Whether it is on the way down from a top, and how far above that it is if all touch.
    is_linked: bool,
    offset: f64,
    /// For a cluster: its counts of gaps and of tops, and whether it is in single file.
    gaps: u32,
    tops: u32,
    is_chain: bool,
}

impl Place {
    const ALONE: Self = Self {
        below: NONE,
        gap: 0.0,
        gaps_above: 0,
        is_linked: false,
        offset: 0.0,
        gaps: 0,
        tops: 0,
        is_chain: false,
    };
}

#[derive(Default)]
pub struct Sharing {
    pub clusters: Clusters,
    /// By node.
    places: Vec<Place>,
    /// The nodes that are pressed from below, and press on nothing above.
    tops: Shortlist<u32>,
    /// The ways down from the tops, and which parts of that list are chains.
    links: Vec<Link>,
    chains: Vec<Range<usize>>,
    pooling: Pooling,
    blending: Blending,
}

impl Sharing {
    pub fn make_room(&mut self, nodes: usize, gaps: usize) -> Result {
        self.clusters.make_room(nodes, gaps)?;
        self.places.make_room(nodes)?;
        self.tops.make_room(nodes)?;
        self.links.make_room(nodes)?;
        self.chains.make_room(nodes)?;
        self.pooling.make_room(nodes)?;
        self.blending.make_room(nodes)
    }

    /// Gives each node of a line whose spans have been found its answer.
    #[inline(always)]
    pub fn solve(&mut self, line: &mut Line, cast: &Cast, axis: usize) {
        let (nodes, gaps, is_compound) = (&mut line.nodes[..], &line.gaps[..], line.is_compound);
        let mut unanswered = self.find_clusters(nodes, gaps, is_compound);
        if unanswered == 0 {
            return;
        }
        self.find_tops();
        if self.list_chains(cast, axis) {
            self.check_chains(nodes, gaps);
        }
        for chain in &self.chains {
            let links = &self.links[chain.clone()];
            let cluster = &self.places[self.clusters.of(links[0].node)];
            if cluster.is_chain {
                self.pooling.solve(links, nodes);
                unanswered -= cluster.gaps;
            }
        }
        if unanswered > 0 {
            let clusters = &self.clusters;
            self.blending.solve(Crowd { nodes, gaps, is_compound, clusters, cast, axis });
        }
    }

    /// Returns how many gaps may break.
    #[inline(always)]
    fn find_clusters(&mut self, nodes: &[Node], gaps: &[Gap], is_compound: bool) -> u32 {
        self.places.clear();
        self.places.resize(nodes.len(), Place::ALONE);
        let (places, mut count) = (&mut self.places[..nodes.len()], 0);
        self.clusters.find(
            nodes.len(),
            gaps,
            is_compound,
            #[inline(always)]
            |gap| {
                if !may_break(nodes, gap) {
                    return None;
                }
                places[gap.low as usize].gaps_above += 1;
                let place = &mut places[gap.high as usize];
                // Gaps that are in order come to a node from ever nearer ones.
                if !is_compound
                    || place.below == NONE
                    || place.below == gap.low && gap.size > place.gap
                    || nodes[gap.low as usize].span[0] > nodes[place.below as usize].span[0]
                {
                    (place.below, place.gap) = (gap.low, gap.size);
                }
                count += 1;
                Some(gap)
            },
        );
        count
    }

    /// Lists the tops, and adds up each cluster.
    #[inline(always)]
    fn find_tops(&mut self) {
        let places = &mut self.places[..];
        let (tops, mut count) = (self.tops.reset(places.len()), 0);
        for (node, &cluster) in self.clusters.of_each()[..places.len()].iter().enumerate() {
            let Place { below, gaps_above, .. } = places[node];
            let is_top = (gaps_above == 0) & (below != NONE);
            places[cluster as usize].gaps += gaps_above;
            places[cluster as usize].tops += u32::from(is_top);
            tops[count] = node as u32;
            count += usize::from(is_top);
        }
        self.tops.truncate(count);
    }

    /// Lists each cluster that has one top, from which the way down passes every node. Returns
    /// whether any of them has other gaps than those on that way.
    #[inline(always)]
    fn list_chains(&mut self, cast: &Cast, axis: usize) -> bool {
        let (places, mut has_other_gaps) = (&mut self.places[..], false);
        self.links.clear();
        self.chains.clear();
        for &top in self.tops.iter() {
            let (cluster, first) = (self.clusters.of(top), self.links.len());
            if places[cluster].tops > 1 {
                continue;
            }
            let (mut node, mut offset, mut gaps) = (top, 0.0, 0);
            while let Some(place) = places.get_mut(node as usize).filter(|it| !it.is_linked) {
                let member = &cast.members[node as usize];
                let (weight, priority) = (member.weight(axis), member.priorities[axis]);
                self.links.push(Link { node, offset, weight, priority });
                (place.offset, place.is_linked) = (offset, true);
                (node, offset, gaps) = (place.below, offset - place.gap, gaps + place.gaps_above);
            }
            if node == NONE && gaps == places[cluster].gaps {
                places[cluster].is_chain = true;
                has_other_gaps |= gaps as usize >= self.links.len() - first;
                self.chains.push(first..self.links.len());
            }
        }
        has_other_gaps
    }

    /// A cluster is a chain only if keeping the gaps on the way down keeps all its others.
    #[inline(never)]
    fn check_chains(&mut self, nodes: &[Node], gaps: &[Gap]) {
        for gap in gaps {
            let cluster = self.clusters.of(gap.low);
            if self.places[cluster].is_chain && may_break(nodes, gap) {
                let [low, high] = [gap.low, gap.high].map(|node| &self.places[node as usize]);
                let apart = high.offset - low.offset;
                self.places[cluster].is_chain = apart >= gap.size - 1e-9 * gap.size.abs()
                    && (apart > 0.0 || high.below == gap.low);
            }
        }
    }
}

/// Whether a gap could be broken within the spans. No other gap joins a cluster.
#[inline(always)]
fn may_break(nodes: &[Node], gap: &Gap) -> bool {
    let (highest, lowest) = (nodes[gap.low as usize].span[1], nodes[gap.high as usize].span[0]);
    // The rounding of sums must not decide this, or a mirrored scene would differ.
    gap.size - (lowest - highest) > 1e-11 * (gap.size.abs() + lowest.abs() + highest.abs())
}
