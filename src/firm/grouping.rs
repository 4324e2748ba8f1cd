//! Members that are bound or linked: where their binds will put them, and who leads them.

use super::cast::Cast;
use super::part::{FLOOR, greater};
use crate::bind::prediction::predict;
use crate::movement::scene::Scene;
use crate::support::memory::NONE;

impl Cast {
    /// Puts each follower where its bind will, targets first.
    pub fn place_followers(&mut self, scene: &Scene) {
        let roster = &scene.state.roster;
        self.member_of.fill(NONE);
        for first in 0..self.members.len() {
            self.member_of[self.members[first].rank as usize] = first as u32;
        }
        // Until parts are gathered, `is_tangled` marks those that have been dealt with.
        for first in 0..self.members.len() {
            let mut next = Some(first);
            while let Some(index) = next.filter(|&index| !self.members[index].is_tangled) {
                self.members[index].is_tangled = true;
                self.waiting.push(index as u32);
                next = roster
                    .target(self.members[index].rank as usize)
                    .and_then(|rank| self.find(rank));
            }
            // The members of a cycle have no first, and stay where they are.
            let cycle =
                next.and_then(|index| self.waiting.iter().position(|&it| it as usize == index));
            self.waiting.truncate(cycle.unwrap_or(usize::MAX));
            while let Some(index) = self.waiting.pop() {
                self.place_follower(scene, index as usize);
            }
        }
        self.members.iter_mut().for_each(|member| member.is_tangled = false);
    }

    fn place_follower(&mut self, scene: &Scene, index: usize) {
        let rank = self.members[index].rank as usize;
        let Some(target) = scene.state.roster.target(rank) else { return };
        let leader = self.find(target).map_or(*scene.body(target), |index| self.body(scene, index));
        let mut own = *scene.body(rank);
        predict(scene.state, rank, &mut own, &leader);
        if !scene.space.bodies.is_absent(target) && own.validate().is_ok() {
            let member = &mut self.members[index];
            (member.start, member.at) = (own.floor_position(), own.floor_position());
            (member.y, member.faces_right) = (own.y, own.faces_right());
        }
    }

    /// Gives each leader its group's weight and priority. Weights are summed as whole numbers, since
    /// the order of the list decides that of the sum.
    pub fn join_groups(&mut self, scene: &Scene) {
        let groups = &scene.space.groups;
        for index in 0..self.members.len() {
            let rank = self.members[index].rank as usize;
            for (axis, name) in FLOOR.into_iter().enumerate() {
                self.members[index].leaders[axis] = self.member_of[groups.leader(rank, name)];
                if groups.leader(rank, name) != rank || !scene.is_grouped(rank) {
                    continue;
                }
                let group = groups
                    .members(rank, name)
                    .map(|rank| &self.members[self.member_of[rank] as usize]);
                let priority = group.clone().map(|it| it.priorities[axis]).fold(i64::MIN, i64::max);
                let heaviest = f64::from(
                    group.clone().map(|it| it.weights[axis]).fold(f32::MIN_POSITIVE, greater),
                );
                let unit = heaviest / f64::from(u32::MAX);
                let units: u64 =
                    group.map(|it| (f64::from(it.weights[axis]) / unit + 0.5) as u64).sum();
                let leader = &mut self.members[index];
                (leader.weights[axis], leader.priorities[axis]) =
                    (((units as f64 * unit) as f32).min(f32::MAX), priority);
            }
        }
    }
}
