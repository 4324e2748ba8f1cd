//! The exact answer for nodes in single file, by pooling adjacent violators.

use super::line::{Node, Ways};
use super::part::{greater, lesser};
use crate::support::error::Result;
use crate::support::memory::TryGrow;

/// A node of a chain.
#[derive(Clone, Copy)]
pub struct Link {
    pub node: usize,
    /// The sum of the gaps below it.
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

#[inline(always)]
pub fn within(value: f64, [least, most]: Ways) -> f64 {
    lesser(greater(value, least), most)
}

#[derive(Default)]
pub struct Pooling {
    /// From the lowest up.
    pub links: Vec<Link>,
    blocks: Vec<Block>,
}

impl Pooling {
    pub fn make_room(&mut self, nodes: usize) -> Result {
        self.links.make_room(nodes)?;
        self.blocks.make_room(nodes)
    }

    /// Gives `links` the least sum of weight times squared shift, for each priority from the top.
    #[inline]
    pub fn solve(&mut self, nodes: &mut [Node]) {
        self.blocks.clear();
        for &Link { node, offset, weight, priority } in &self.links {
            let (want, span) =
                (nodes[node].want - offset, nodes[node].span().map(|end| end - offset));
            let mut block = Block {
                weight,
                moment: weight * want,
                priority,
                span,
                at: within(want, span),
                links: 1,
            };
            while let Some(below) = self.blocks.pop_if(|below| below.at > block.at) {
                block.absorb(&below);
            }
            self.blocks.push(block);
        }
        let mut links = self.links.iter();
        for block in &self.blocks {
            for link in links.by_ref().take(block.links) {
                let node = &mut nodes[link.node];
                let at = if block.links == 1 { node.want } else { block.at + link.offset };
                node.at = within(at, node.span());
            }
        }
    }
}
