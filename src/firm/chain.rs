//! The exact answer for nodes in single file: neighbours that press on each other are merged into
//! blocks, and each block goes to its centre of weight. It is known as pooling adjacent violators.

use super::line::{Node, Ways, within};
use super::part::{greater, lesser};
use crate::support::error::Result;
use crate::support::memory::TryGrow;

/// A node of a chain.
#[derive(Clone, Copy)]
pub struct Link {
    pub node: u32,
    /// How far it is above the highest link, if all touch.
    pub offset: f64,
    pub weight: f64,
    pub priority: i64,
}

/// Neighbours that touch, and so move as one. Positions are less each link's offset.
#[derive(Clone, Copy)]
struct Block {
    /// Of its links of the highest priority: the sums of the weights, and of the weighted wants.
    weight: f64,
    moment: f64,
    priority: i64,
    span: Ways,
    at: f64,
    links: usize,
}

impl Block {
    #[inline(always)]
    fn absorb(&mut self, below: &Self) {
        if below.priority > self.priority {
            (self.weight, self.moment, self.priority) =
                (below.weight, below.moment, below.priority);
        } else if below.priority == self.priority {
            (self.weight, self.moment) = (self.weight + below.weight, self.moment + below.moment);
        }
        self.span = [greater(self.span[0], below.span[0]), lesser(self.span[1], below.span[1])];
        self.at = within(self.moment / self.weight, self.span);
        self.links += below.links;
    }
}

#[derive(Default)]
pub struct Pooling {
    blocks: Vec<Block>,
}

impl Pooling {
    pub fn make_room(&mut self, nodes: usize) -> Result {
        self.blocks.make_room(nodes)
    }

    /// Pins the nodes of `links`, which go from the top down, at the least sum of weight times
    /// squared shift, for each priority from the highest.
    #[inline(always)]
    pub fn solve(&mut self, links: &[Link], nodes: &mut [Node]) {
        self.blocks.clear();
        for &Link { node, offset, weight, priority } in links.iter().rev() {
            let Node { want, at, span, .. } = nodes[node as usize];
            let mut block = Block {
                weight,
                moment: weight * (want - offset),
                priority,
                span: span.map(|end| end - offset),
                at: at - offset,
                links: 1,
            };
            while let Some(below) = self.blocks.pop_if(|below| below.at > block.at) {
                block.absorb(&below);
            }
            self.blocks.push(block);
        }
        let mut links = links.iter().rev();
        for block in &self.blocks {
            for link in links.by_ref().take(block.links) {
                let node = &mut nodes[link.node as usize];
                let at = if block.links == 1 { node.want } else { block.at + link.offset };
                node.pin(within(at, node.span));
            }
        }
    }
}
