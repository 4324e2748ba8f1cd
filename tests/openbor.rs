//! Runs the OpenBOR glue, but for its `engine/` folder, against a mock engine.

mod support;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;
use support::{build, compiler, root, run, scratch};

fn read(path: &str) -> String {
    fs::read_to_string(root().join(path)).unwrap()
}

/// The files directly in `folder` that have this extension.
fn files(folder: &str, extension: &str) -> Vec<PathBuf> {
    let all = fs::read_dir(root().join(folder)).unwrap().map(|entry| entry.unwrap().path());
    all.filter(|path| path.extension().is_some_and(|found| found == extension)).collect()
}

fn compile(source: &Path, folder: &str) -> String {
    fs::create_dir_all(scratch(folder)).unwrap();
    let object = scratch(folder).join(source.file_name().unwrap()).with_extension("o");
    run(compiler().args(["-std=c99", "-pedantic", "-c", "-xc"]).arg(source).arg("-o").arg(&object));
    object.to_str().unwrap().to_owned()
}

/// The glue and the mock, compiled once for all the programs.
fn objects() -> &'static [String] {
    static OBJECTS: OnceLock<Vec<String>> = OnceLock::new();
    OBJECTS.get_or_init(|| {
        let mock = root().join("openbor/tests/mock_engine.c");
        let sources = files("openbor/glue", "c").into_iter().chain([mock]);
        sources.map(|source| compile(&source, "openbor")).collect()
    })
}

fn play(name: &str) {
    let source = format!("openbor/tests/{name}.c");
    let mut arguments = vec!["-std=c99", "-pedantic", "-Ic_tests", &source];
    arguments.extend(objects().iter().map(String::as_str));
    let printed =
        run(Command::new(build(&format!("openbor/{name}"), &arguments)).current_dir(root()));
    assert!(printed.trim_end().ends_with(" passed, 0 failed"), "{name} did not finish:\n{printed}");
}

#[test]
fn lifecycle() {
    play("lifecycle");
}

#[test]
fn binding() {
    play("binding");
}

#[test]
fn pushing() {
    play("pushing");
}

#[test]
fn script_calls() {
    play("script_calls");
}

#[test]
fn weapons() {
    play("weapons");
}

#[test]
fn factions() {
    play("factions");
}

#[test]
fn presets() {
    play("presets");
}

#[test]
fn shoves_and_holds() {
    play("shoves_and_holds");
}

#[test]
fn every_animation() {
    play("every_animation");
}

#[test]
fn a_makefile_that_names_the_first_releases_objects_has_them_all() {
    let stems = |folder| files(folder, "c").iter().map(stem).collect::<BTreeSet<_>>();
    let named = |names: &str| names.split(' ').map(|name| format!("ob_{name}")).collect();
    assert_eq!(
        stems("openbor/glue"),
        named(
            "bind entities events push report script script_boxes script_config script_policy \
             script_queries stage world"
        )
    );
    assert_eq!(
        stems("openbor/glue/engine"),
        named("engine_binds engine_bodies engine_level engine_script")
    );
}

#[test]
fn warnings() {
    play("warnings");
}

/// What a C file and its header offer and need: symbols, and the names of headers.
#[derive(Default)]
struct Unit {
    defines: BTreeSet<String>,
    uses: BTreeSet<String>,
}

fn stem(path: impl AsRef<Path>) -> String {
    path.as_ref().file_stem().unwrap().to_str().unwrap().to_owned()
}

impl Unit {
    fn add_includes(&mut self, path: &Path) {
        let text = fs::read_to_string(path).unwrap();
        let included = text.lines().filter_map(|line| line.strip_prefix("#include \""));
        let headers = included.filter(|rest| rest.ends_with(".h\""));
        self.uses.extend(headers.map(|rest| format!("{}.h", stem(rest))));
        self.defines.insert(format!("{}.h", stem(path)));
    }

    fn add_symbols_of_object(&mut self, object: &str) {
        for line in run(Command::new("nm").args(["-g", "-P", object])).lines() {
            let [name, kind, ..] = line.split(' ').collect::<Vec<_>>()[..] else { continue };
            let set = if kind == "U" { &mut self.uses } else { &mut self.defines };
            set.insert(name.trim_start_matches('_').to_owned());
        }
    }

    /// For a file that compiles only with the engine's headers. Every word of it counts as a use.
    fn add_symbols_of_source(&mut self, path: &Path) {
        let outside_a_name = |c: char| !c.is_ascii_alphanumeric() && c != '_';
        for line in fs::read_to_string(path).unwrap().lines() {
            self.uses.extend(line.split(outside_a_name).map(String::from));
            let public = line.starts_with(char::is_alphabetic) && !line.starts_with("static");
            if let Some((head, _)) = line.split_once('(').filter(|_| public && !line.ends_with(';'))
            {
                self.defines.extend(head.rsplit(outside_a_name).next().map(String::from));
            }
        }
    }
}

type Dependencies = BTreeMap<String, BTreeSet<String>>;

/// For each file of the glue, the others whose symbols or headers it uses.
fn glue_dependencies() -> Dependencies {
    let mut units = BTreeMap::<String, Unit>::new();
    for folder in ["openbor/glue", "openbor/glue/engine"] {
        for path in [files(folder, "c"), files(folder, "inc"), files(folder, "h")].concat() {
            units.entry(stem(&path)).or_default().add_includes(&path);
        }
    }
    // ob_world.c only gathers the .inc files, so each of those is compiled by itself in its place.
    let plain =
        objects().iter().filter(|path| !["mock_engine", "ob_world"].contains(&&*stem(path)));
    let gathered = files("openbor/glue", "inc").into_iter();
    for object in plain.cloned().chain(gathered.map(|source| compile(&source, "openbor/parts"))) {
        units.get_mut(&stem(&object)).unwrap().add_symbols_of_object(&object);
    }
    for path in [files("openbor/glue/engine", "c"), files("openbor/glue/engine", "inc")].concat() {
        units.get_mut(&stem(&path)).unwrap().add_symbols_of_source(&path);
    }
    let needs = |name: &String, unit: &Unit| {
        let others = units.iter().filter(|(other, _)| *other != name);
        let used = others.filter(|(_, other)| !unit.uses.is_disjoint(&other.defines));
        used.map(|(other, _)| other.clone()).collect()
    };
    units.iter().map(|(name, unit)| (name.clone(), needs(name, unit))).collect()
}

/// Drops each file that cannot be on a circle, until only circles and the paths between them remain.
fn circles(mut graph: Dependencies) -> Dependencies {
    loop {
        let before = graph.clone();
        graph.retain(|name, needs| {
            needs.retain(|other| before.contains_key(other));
            !needs.is_empty() && before.values().any(|others| others.contains(name))
        });
        if graph == before {
            return graph;
        }
    }
}

#[test]
fn no_glue_files_depend_on_each_other() {
    let mut graph = glue_dependencies();
    let found = circles(graph.clone());
    assert!(found.is_empty(), "these files depend on each other: {found:#?}");

    // No include shows the calls from dispatch to a handler, nor those into the engine's folder.
    graph.get_mut("ob_engine_script").unwrap().insert("ob_dispatch".into());
    assert!(circles(graph).contains_key("ob_script_boxes"), "a planted circle went unseen");
}

/// A header's integer constants, by their names less `prefix`.
fn constants(path: &str, prefix: &str) -> BTreeMap<String, i64> {
    let parse = |line: &str| {
        let (name, rest) = line.strip_prefix("#define ")?.strip_prefix(prefix)?.split_once(' ')?;
        let value = rest.split_whitespace().next()?.trim_end_matches(['u', 'U', 'l', 'L']);
        let value = match value.strip_prefix("0x") {
            Some(digits) => i64::from_str_radix(digits, 16),
            None => value.parse(),
        };
        Some((name.to_owned(), value.ok()?))
    };
    read(path).lines().filter_map(parse).collect()
}

#[test]
fn script_constants_are_the_librarys() {
    const RENAMED: [(&str, &str); 5] = [
        ("BREAK_", "BREAK_TARGET_"),
        ("DIRECTION_", "REFERENCE_"),
        ("TARGET_PRESET_", "TARGET_"),
        ("FRAME_END_ANIMATION", "FRAME_END"),
        ("RESET", "BOX_RESET"),
    ];
    // The C programs put these to use, and so check them.
    const THE_GLUES_OWN: [&str; 11] = [
        "PUSH_",
        "BIND_ORDER_",
        "CHECK_NONE",
        "DIRECTION_X_DEFAULT",
        "PRESET_",
        "EVERYBODY",
        "BODY_",
        "ROLE_",
        "SLOT_BODY",
        "EVERY_ANIMATION",
        "RELEASE",
    ];

    let library = constants("include/clinch.h", "CLINCH_");
    let mut script = constants("openbor/scripts/dc_space.h", "DC_SPACE_");
    script.retain(|name, _| !THE_GLUES_OWN.iter().any(|start| name.starts_with(start)));
    assert!(script.len() > 70, "only {} constants were read", script.len());
    for (name, value) in script {
        let twin = RENAMED.iter().fold(name.clone(), |name, (from, to)| name.replace(from, to));
        let expected =
            library.get(&twin).map(|&v| if name.starts_with("AXIS_") { 1 << v } else { v });
        assert_eq!(Some(value), expected, "DC_SPACE_{name}");
    }
}

#[test]
fn the_guide_places_every_call() {
    let (header, guide) = (read("openbor/glue/clinch_openbor.h"), read("docs/openbor.md"));
    let declarations = header.lines().filter_map(|line| line.split_once(" clinch_ob_"));
    let calls: Vec<_> = declarations.filter_map(|(_, rest)| rest.split_once('(')).collect();
    assert!(!calls.is_empty());
    for (name, _) in calls {
        assert!(
            guide.contains(&format!("clinch_ob_{name}(")),
            "clinch_ob_{name} is not in the guide"
        );
    }
}

/// The list holds 1.0's calls, script functions and script constants, and is never recorded afresh.
#[test]
fn the_first_releases_names_all_remain() {
    let headers = read("openbor/glue/clinch_openbor.h") + &read("openbor/scripts/dc_space.h");
    let expanded = run(compiler().args(["-E", "-P", "-xc", "openbor/glue/ob_functions.h"]));
    let functions = expanded.split([' ', ',', '\n']).filter_map(|word| word.strip_prefix("OB_ID_"));
    let lines = headers.lines().map(|line| line.split("//").next().unwrap().trim_end());
    let present: BTreeSet<_> = lines.chain(functions).collect();
    let first = read("openbor/tests/release_1_0.txt");
    let lost: Vec<_> = first.lines().filter(|line| !present.contains(line)).collect();
    assert!(first.lines().count() > 100 && lost.is_empty(), "lost: {lost:#?}");
}
