//! The web build, as `--site` serves it.

use std::fs;

use tempfile::TempDir;

use crate::harness::{Relay, get};

const FOREVER: &str = "public, max-age=31536000, immutable";

/// Serves the folder `site` of a new folder, in which each file holds its own name.
fn serve(files: &[&str]) -> (Relay, TempDir) {
    let folder = TempDir::new().unwrap();
    let site = folder.path().join("site");
    fs::create_dir_all(site.join("0123456789ab")).unwrap();
    for name in [&["index.html"], files].concat() {
        fs::write(site.join(name), name).unwrap();
    }
    (Relay::start(&["--site", site.to_str().unwrap()]), folder)
}

#[test]
fn each_file_has_its_type_and_only_versioned_ones_are_cached() {
    let files = [
        ("index.html", "text/html"),
        ("game.webmanifest", "application/manifest+json"),
        ("offline.js", "text/javascript"),
        ("0123456789ab/game.js", "text/javascript"),
        ("0123456789ab/page.css", "text/css"),
        ("0123456789ab/icon.svg", "image/svg+xml"),
        ("0123456789ab/icon.png", "image/png"),
        ("0123456789ab/words.json", "application/json"),
        ("0123456789ab/game.wasm", "application/wasm"),
        ("0123456789ab/move.wav", "audio/wav"),
        ("0123456789ab/text.ttf", "font/ttf"),
        ("0123456789ab/game.bin", "application/octet-stream"),
    ];
    let (relay, _folder) = serve(&files.map(|(name, _)| name));
    for (name, kind) in files {
        let response = get(relay.address, &format!("/{name}"), &["Accept-Encoding: gzip, br"]);
        let caching = if name.contains('/') { FOREVER } else { "no-cache" };
        assert_eq!((response.status, response.body.as_str()), (200, name));
        assert_eq!(response.header("content-type"), Some(kind));
        assert_eq!(response.header("cache-control"), Some(caching));
        assert_eq!(response.header("content-encoding"), None);
    }
    let missing = get(relay.address, "/0123456789ab/missing.js", &[]);
    assert_eq!((missing.status, missing.header("cache-control")), (404, Some("no-cache")));
}

#[test]
fn a_compressed_sibling_goes_to_a_client_that_accepts_it() {
    let (relay, _folder) = serve(&["index.html.br", "index.html.gz"]);
    for (accepted, file, encoding) in [
        ("gzip, deflate, br, zstd", "index.html.br", Some("br")),
        ("gzip, deflate", "index.html.gz", Some("gzip")),
        ("identity", "index.html", None),
    ] {
        let response = get(relay.address, "/", &[&format!("Accept-Encoding: {accepted}")]);
        assert_eq!((response.body.as_str(), response.header("content-encoding")), (file, encoding));
        assert_eq!(response.header("content-type"), Some("text/html"));
        assert_eq!(response.header("vary"), Some("accept-encoding"));
    }
}

#[test]
fn a_cached_page_is_valid_until_the_site_is_replaced() {
    let (relay, folder) = serve(&[]);
    let validator =
        format!("If-None-Match: {}", get(relay.address, "/", &[]).header("etag").unwrap());
    assert_eq!(get(relay.address, "/", &[&validator]).status, 304);
    let site = folder.path().join("site");
    fs::remove_dir_all(&site).unwrap();
    fs::create_dir(&site).unwrap();
    fs::write(site.join("index.html"), "the next version").unwrap();
    assert_eq!(get(relay.address, "/", &[&validator]).body, "the next version");
}

#[test]
fn no_path_leads_out_of_the_folder() {
    let (relay, folder) = serve(&["../outside"]);
    let absolute = format!("/{}/outside", folder.path().display());
    for path in [
        "/../outside",
        "/%2e%2e/outside",
        "/..%2foutside",
        "/..%5coutside",
        "/0123456789ab/../../outside",
        "/%00",
        &absolute,
    ] {
        assert_eq!(get(relay.address, path, &[]).status, 404, "{path}");
    }
}

#[test]
fn health_and_metrics_answer_beside_the_site() {
    let (relay, _folder) = serve(&[]);
    assert_eq!(get(relay.address, "/health", &[]).body, "ok\n");
    assert_eq!(relay.metric("saving"), 1);
    assert_eq!(get(relay.address, "/relay/not-a-room", &[]).status, 400);
}
