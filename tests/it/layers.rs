//! The source keeps to the layers of docs/architecture.md.

use std::{fs, path::Path};

use walkdir::WalkDir;

/// From the top. Each may use only those after it.
const LAYERS: [&str; 14] = [
    "commands", "app", "config", "report", "ui", "run", "results", "suite", "gate", "runtime",
    "local", "api", "disk", "model",
];

/// The first segment of each path in `use crate::…;`, given what follows `crate::`.
fn roots(tree: &str) -> Vec<String> {
    let (mut depth, mut outer) = (0, String::new());
    for c in tree.strip_prefix('{').unwrap_or(tree).chars() {
        depth += i32::from(c == '{') - i32::from(c == '}');
        outer.extend((depth == 0).then_some(c));
    }
    let paths = outer.split(',').map(str::trim).filter(|path| !path.is_empty());
    paths.map(|path| path.split("::").next().unwrap().into()).collect()
}

#[test]
fn imports_point_down_and_only_commands_know_clap() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut imports = 0;
    for file in WalkDir::new(&source).into_iter().map(|entry| entry.unwrap().into_path()) {
        let name = file.strip_prefix(&source).unwrap();
        let layer = LAYERS.iter().position(|layer| name.with_extension("").starts_with(layer));
        let Some(layer) = layer.filter(|_| name.extension().is_some_and(|end| end == "rs")) else {
            continue;
        };
        let text = fs::read_to_string(&file).unwrap();
        assert!(layer == 0 || !text.contains("clap::"), "{name:?} uses clap");
        for statement in text.split("\nuse crate::").skip(1) {
            for root in roots(statement.split(';').next().unwrap()) {
                assert!(LAYERS[layer..].contains(&root.as_str()), "{name:?} uses {root}");
                imports += 1;
            }
        }
    }
    assert!(imports > 100, "found only {imports} imports");
}
