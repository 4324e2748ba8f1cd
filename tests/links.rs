//! Each relative link in the project's Markdown leads to a file, and to a heading that it has.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use std::fs;
use std::path::{Path, PathBuf};

/// Folders that tools fill, besides the hidden ones.
const BUILT: [&str; 4] = ["target", "build", "node_modules", "mutants.out"];

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn read(page: &Path) -> String {
    fs::read_to_string(page).unwrap()
}

fn pages_under(folder: &Path) -> Vec<PathBuf> {
    let mut pages = Vec::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = entry.file_name().to_string_lossy().into_owned();
        let is_ours = !name.starts_with('.') && !BUILT.contains(&name.as_str());
        if is_ours && entry.file_type().unwrap().is_dir() {
            pages.extend(pages_under(&entry.path()));
        } else if name.ends_with(".md") {
            pages.push(entry.path());
        }
    }
    pages
}

fn relative_links(text: &str) -> Vec<String> {
    let links = Parser::new_ext(text, Options::ENABLE_TABLES).filter_map(|event| match event {
        Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => Some(dest_url),
        _ => None,
    });
    links.filter(|link| !link.contains(':')).map(|link| link.into_string()).collect()
}

/// The anchor of each heading, as GitHub makes it.
fn anchors(text: &str) -> Vec<String> {
    let (mut anchors, mut heading) = (Vec::new(), String::new());
    for event in Parser::new(text) {
        match event {
            Event::Start(Tag::Heading { .. }) => heading.clear(),
            Event::Text(words) | Event::Code(words) => heading += &words,
            Event::End(TagEnd::Heading(_)) => {
                heading.retain(|letter| letter.is_alphanumeric() || " -_".contains(letter));
                anchors.push(heading.to_lowercase().replace(' ', "-"));
            }
            _ => {}
        }
    }
    anchors
}

fn leads_somewhere(page: &Path, link: &str) -> bool {
    let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
    let target = if file.is_empty() { page.to_owned() } else { page.parent().unwrap().join(file) };
    target.exists() && (anchor.is_empty() || anchors(&read(&target)).iter().any(|it| it == anchor))
}

#[test]
fn every_link_leads_somewhere() {
    let (mut checked, mut broken) = (0, Vec::new());
    for page in pages_under(root()) {
        for link in relative_links(&read(&page)) {
            checked += 1;
            if !leads_somewhere(&page, &link) {
                broken.push(format!("{}: {link}", page.display()));
            }
        }
    }
    assert!(broken.is_empty(), "broken links:\n{}", broken.join("\n"));
    assert!(checked >= 100, "only {checked} links were found");
}

#[test]
fn a_missing_file_or_heading_is_noticed() {
    let readme = root().join("README.md");
    for link in ["#what-you-get", "docs/tutorial.md#4-a-hit-with-a-pause-and-knockback"] {
        assert!(leads_somewhere(&readme, link), "{link}");
    }
    for link in ["#missing", "docs/missing.md", "docs/tutorial.md#what-you-get"] {
        assert!(!leads_somewhere(&readme, link), "{link}");
    }
}

#[test]
fn the_readme_leads_to_every_page_of_the_manual() {
    let mut reached = vec![root().join("README.md")];
    let mut unreached = pages_under(&root().join("docs"));
    while let Some(page) = reached.pop() {
        for link in relative_links(&read(&page)) {
            let target = page.parent().unwrap().join(link.split('#').next().unwrap());
            reached.extend(unreached.extract_if(.., |other| *other == target));
        }
    }
    assert_eq!(unreached, [] as [PathBuf; 0]);
}
