//! Answers a browser on this machine. Each page asks for the build's name, and reloads when it changes.

use std::convert::Infallible;
use std::fs;
use std::net::Ipv4Addr;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{anyhow, Context, Result};
use percent_encoding::percent_decode_str;
use studylog_system::signals::{ensure_not_interrupted, hold_signals};
use tiny_http::{Header, Request, Response, ResponseBox, Server};
use tracing_subscriber::filter::LevelFilter;

use super::site::{sources, Site};
use crate::output::{print, tell};

const BUILD_NAME: &str = "/.studylog-build";
const PAUSE: Duration = Duration::from_millis(250);

/// It ends only with an error, such as Ctrl-C.
pub fn serve(book: &Path, port: u16) -> Result<Infallible> {
    // mdBook only logs some faults, such as an include that is missing.
    let warnings = tracing_subscriber::fmt().with_max_level(LevelFilter::WARN);
    warnings.with_writer(std::io::stderr).without_time().with_target(false).init();
    hold_signals()?;
    let server = Server::http((Ipv4Addr::LOCALHOST, port))
        .map_err(|error| anyhow!("cannot use port {port}: {error}. Choose another with --port"))?;
    let address = server.server_addr();

    let mut seen = sources(book);
    let site = Arc::new(Mutex::new(Arc::new(Site::build(book).context("cannot build the book")?)));
    // Only this function owns the build, so that its folder goes when the command ends.
    let shown = Arc::downgrade(&site);
    thread::spawn(move || {
        for request in server.incoming_requests() {
            let Some(site) = shown.upgrade() else { break };
            let site = Arc::clone(&site.lock().unwrap_or_else(PoisonError::into_inner));
            let response = answer(&request, &site);
            // A browser may be slow to read, or may have gone, and the others must not wait for it.
            thread::spawn(|| request.respond(response));
        }
    });
    print(format!("The book is at http://{address}/ until you press Ctrl-C.\n").into())?;

    loop {
        thread::sleep(PAUSE);
        ensure_not_interrupted()?;
        let start = Instant::now();
        let state = sources(book);
        if state == seen {
            // A large log is looked at less often, so that waiting costs little.
            thread::sleep(start.elapsed() * 4);
            continue;
        }
        seen = state;
        match Site::build(book) {
            Ok(built) => {
                *site.lock().unwrap_or_else(PoisonError::into_inner) = Arc::new(built);
                tell("The book has been built again.");
            }
            Err(error) => tell(&format!("error: {error:#}\nThe book stays as it was.")),
        }
    }
}

fn answer(request: &Request, site: &Site) -> ResponseBox {
    if !is_addressed_to_us(request) {
        return response(403, "text/plain", "Open this book as 127.0.0.1 or localhost.".into());
    }
    let (address, _query) = request.url().split_once('?').unwrap_or((request.url(), ""));
    if address == BUILD_NAME {
        return response(200, "text/plain", site.name().into());
    }
    let (status, file) = match site.file_at(&percent_decode_str(address).decode_utf8_lossy()) {
        Some(file) => (200, Some(file)),
        None => (404, site.file_at("/404.html")),
    };
    let Some((file, Ok(mut body))) = file.map(|file| (file, fs::read(file))) else {
        return response(404, "text/plain", "There is no such page.".into());
    };
    let kind = mime_guess::from_path(file).first_raw().unwrap_or("text/plain");
    if kind == "text/html" {
        body.extend(reloading_script(site).bytes());
    }
    response(status, kind, body)
}

/// Any web site can make a name of its own lead to this machine, and could then read the book by it.
fn is_addressed_to_us(request: &Request) -> bool {
    let host = request.headers().iter().find(|header| header.field.equiv("Host"));
    let name = host.and_then(|host| host.value.as_str().split(':').next());
    matches!(name, Some("127.0.0.1" | "localhost"))
}

fn reloading_script(site: &Site) -> String {
    let script = include_str!("reload.js");
    format!(
        "<script data-address=\"{BUILD_NAME}\" data-build=\"{}\">{script}</script>",
        site.name()
    )
}

fn response(status: u16, kind: &str, body: Vec<u8>) -> ResponseBox {
    let charset = if kind.starts_with("text/") { "; charset=utf-8" } else { "" };
    let mut response = Response::from_data(body).with_status_code(status);
    for (name, value) in [
        ("Content-Type", &*format!("{kind}{charset}")),
        ("Cache-Control", "no-cache"),
        // Another site's page must not load the search index as a script of its own.
        ("Cross-Origin-Resource-Policy", "same-origin"),
        // A witness is a learner's text, and must never be taken for a page.
        ("X-Content-Type-Options", "nosniff"),
    ] {
        response.add_header(Header::from_bytes(name, value).expect("the headers are ASCII"));
    }
    response.boxed()
}
