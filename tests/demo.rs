//! Runs `examples/demo`, and compares its story and its picture with what they should be.

mod support;

use std::fs;
use std::process::Command;
use support::{build, root, run, scratch};

const STORY: &str = "\
Spacing
  frame   0  Two thugs close in
  frame  40  Held off, 21 behind and 55 ahead
  frame  84  The hero herds one along, 1 a frame
Pinned to a wall
  frame   0  The boxer steps up
  frame  32  A punch slides the thug 4 a frame
  frame  68  Wall: the thug goes 2, the boxer -2
  frame  69  Pinned: the boxer recoils 4 a frame
Bound effects
  frame   0  The flame is at +56, its spark at +84
  frame  70  A turn mirrors both at once: -56, -84
A slam
  frame   0  The wrestler closes in
  frame  30  The victim is bound to the wrestler
  frame  93  Carried 79 up, even through a jump
  frame 118  Slammed down 76 ahead, and let go
A solid pair in a corner
  frame   0  Weight 3 walks into weight 1
  frame  27  They share the overlap: -0.5 and +1.5
  frame  81  Cornered: the hero takes it all, -2
A throw at a wall
  frame   0  The thug has his back to the wall
  frame  60  Held by a hand that is declared as data
  frame  84  No room: the thrower steps back
  frame 108  Let go 112 ahead, clear of the wall
Knockback in a corner
  frame   0  The striker steps up
  frame  32  A shove starts at 8 a frame, and fades
  frame  97  Cornered: the rest moves the striker
";

#[test]
fn the_demo_tells_its_story_and_draws_the_committed_picture() {
    let sources = ["examples/demo/main.c", "examples/demo/brawl.c", "examples/demo/svg.c"];
    let demo = build("demo", &[&["-std=c99", "-pedantic"], &sources[..]].concat());
    let picture = scratch("demo.svg");
    let printed = run(Command::new(&demo).arg(&picture));
    assert_eq!(printed, format!("{STORY}The picture is in {}\n", picture.display()));

    let committed = fs::read(root().join("docs/images/demo.svg")).unwrap();
    let advice = "look at it, and copy it to docs/images/demo.svg";
    assert!(fs::read(&picture).unwrap() == committed, "{picture:?} has changed: {advice}");

    for (arguments, complaint) in
        [(&["no/such/folder.svg"][..], "no/such/folder.svg: "), (&["a.svg", "150"], "usage: ")]
    {
        let output = Command::new(&demo).args(arguments).output().unwrap();
        assert!(!output.status.success() && output.stderr.starts_with(complaint.as_bytes()));
    }
}
