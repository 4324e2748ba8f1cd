//! Bots play the games in `examples/games`, while a judge checks each tick and each rollback.

mod support;

use std::process::Command;
use support::{build, run};

const SHARED: [&str; 4] = ["actor", "rollback", "trial/main", "trial/geometry"];

fn passes_its_trial(game: &str, rules: &[&str]) {
    let ticks = "100000";
    let (bots, judge) = (format!("trial/{game}_bots"), format!("trial/{game}_judge"));
    let names = [&SHARED, rules, &[&bots, &judge]].concat();
    let sources: Vec<_> = names.iter().map(|name| format!("examples/games/{name}.c")).collect();
    let mut arguments = vec!["-std=c11", "-pedantic"];
    arguments.extend(sources.iter().map(String::as_str));
    let printed =
        run(Command::new(build(&format!("{game}-{ticks}"), &arguments)).args([ticks, "1"]));
    assert!(printed.ends_with(&format!("\n{ticks} ticks without a fault\n")), "{printed}");
}

#[test]
fn the_versus_fighter_passes_its_trial() {
    passes_its_trial("versus", &["versus"]);
}

#[test]
fn the_brawler_passes_its_trial() {
    passes_its_trial("brawler", &["brawler", "brawler_enemies"]);
}
