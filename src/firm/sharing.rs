//! Who gives way, and by how much: finds the clusters of nodes that press on each other, and gives
//! each to `chain` if it is in single file, or else to `crowd`.

use super::cast::Cast;
use super::chain::{Link, Pooling, within};
use super::crowd::{Blending, Share};
use super::line::{Gap, Line};
use crate::support::error::Result;
use crate::support::memory::{NONE, TryGrow};

/// Stands in for a weight of 0, so that those who have it share evenly.
const LEAST_WEIGHT: f64 = 1e-60;

#[derive(Clone, Copy)]
struct Place {
    /// The nearest node that it presses on from below, and the gap to it.
    next: u32,
    gap: f64,
    /// The sum of the gaps below it along the way from its cluster's lowest node.
    offset: f64,
    is_pressed_from_below: bool,
    is_listed: bool,
    /// For a cluster: its count of nodes that nothing presses from below, and whether it forks.
    heads: u8,
    forks: bool,
}

impl Place {
    const ALONE: Self = Self {
        next: NONE,
        gap: 0.0,
        offset: f64::NAN,
        is_pressed_from_below: false,
        is_listed: false,
        heads: 0,
        forks: false,
    };
}

#[derive(Default)]
pub struct Sharing {
    /// By node.
    places: Vec<Place>,
    heads: Vec<u32>,
    pooling: Pooling,
    blending: Blending,
}

impl Sharing {
    pub fn make_room(&mut self, nodes: usize) -> Result {
        self.places.make_room(nodes)?;
        self.heads.make_room(nodes)?;
        self.pooling.make_room(nodes)?;
        self.blending.make_room(nodes)
    }

    /// Gives each node of a line whose spans have been found its answer.
    pub fn solve(&mut self, line: &mut Line, cast: &Cast, axis: usize) {
        for node in &mut line.nodes {
            node.at = within(node.want, node.span());
        }
        self.find_clusters(line);
        if line.chosen.is_empty() {
            return;
        }
        self.list_nodes(line, cast, axis);
        self.find_forks(line);
        let Self { places, heads, pooling, blending } = self;
        for &head in heads.iter().filter(|&&head| !places[line.clusters.of(head)].forks) {
            pooling.links.clear();
            let mut node = head as usize;
            while let Some(place) = places.get(node) {
                let (weight, priority) = standing(cast, node, axis);
                pooling.links.push(Link { node, offset: place.offset, weight, priority });
                node = place.next as usize;
            }
            pooling.solve(&mut line.nodes);
        }
        blending.shares.retain(|share| places[share.cluster as usize].forks);
        if !blending.shares.is_empty() {
            // A chain's nodes have their answers, and no gap joins them to a crowd's.
            if heads.iter().any(|&head| !places[line.clusters.of(head)].forks) {
                line.chosen.retain(|gap| places[line.clusters.of(gap.low)].forks);
            }
            blending.solve(&mut line.nodes, &line.chosen, line.is_compound);
        }
    }

    /// Chooses the gaps that could be broken within the spans, and joins the nodes that they are between.
    #[inline(always)]
    fn find_clusters(&mut self, line: &mut Line) {
        let Line { nodes, gaps, chosen, clusters, .. } = line;
        let may_break = |gap: &&Gap| {
            let (highest, lowest) =
                (nodes[gap.low as usize].span()[1], nodes[gap.high as usize].span()[0]);
            // The rounding of sums must not decide this, or a mirrored scene would differ.
            gap.size - (lowest - highest) > 1e-11 * (gap.size.abs() + lowest.abs() + highest.abs())
        };
        chosen.clear();
        chosen.extend(gaps.iter().filter(may_break));
        clusters.reset(nodes.len());
        self.places.clear();
        self.places.resize(nodes.len(), Place::ALONE);
        for gap in &*chosen {
            clusters.join(gap);
            self.places[gap.high as usize].is_pressed_from_below = true;
            let place = &mut self.places[gap.low as usize];
            let is_nearer =
                |next: u32| nodes[gap.high as usize].span()[1] < nodes[next as usize].span()[1];
            if place.next == NONE
                || place.next == gap.high && gap.size > place.gap
                || is_nearer(place.next)
            {
                (place.next, place.gap) = (gap.high, gap.size);
            }
        }
    }

    /// Lists the nodes that are in a cluster, and the lowest ones of each.
    #[inline(always)]
    fn list_nodes(&mut self, line: &mut Line, cast: &Cast, axis: usize) {
        self.blending.shares.clear();
        self.heads.clear();
        for node in cast.parts.iter().map(|part| part.leaders[axis]) {
            let place = &mut self.places[node as usize];
            if (place.next == NONE && !place.is_pressed_from_below)
                || std::mem::replace(&mut place.is_listed, true)
            {
                continue;
            }
            let (is_head, cluster) = (!place.is_pressed_from_below, line.clusters.of(node));
            let (weight, priority) = standing(cast, node as usize, axis);
            self.blending.shares.push(Share { node, cluster: cluster as u32, weight, priority });
            if is_head {
                self.heads.push(node);
                let whole = &mut self.places[cluster];
                (whole.heads, whole.forks) = (1, whole.heads > 0);
            }
        }
    }

    /// A cluster is a chain if the way up from its one lowest node passes all of it, and keeping the
    /// gaps on that way keeps all the others.
    #[inline(always)]
    fn find_forks(&mut self, line: &mut Line) {
        for &head in &self.heads {
            let cluster = line.clusters.of(head);
            let (mut node, mut offset) = (head as usize, 0.0);
            while node != NONE as usize && !self.places[cluster].forks {
                let place = &mut self.places[node];
                let is_loop = !std::mem::replace(&mut place.offset, offset).is_nan();
                (node, offset) = (place.next as usize, offset + place.gap);
                self.places[cluster].forks = is_loop;
            }
        }
        for gap in &line.chosen {
            let apart =
                self.places[gap.high as usize].offset - self.places[gap.low as usize].offset;
            let is_kept = apart >= gap.size - 1e-9 * gap.size.abs()
                && (apart > 0.0 || self.places[gap.low as usize].next == gap.high);
            if !is_kept {
                self.places[line.clusters.of(gap.low)].forks = true;
            }
        }
    }
}

#[inline(always)]
fn standing(cast: &Cast, node: usize, axis: usize) -> (f64, i64) {
    let member = &cast.members[node];
    (f64::from(member.weights[axis]) + LEAST_WEIGHT, member.priorities[axis])
}
