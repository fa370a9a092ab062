//! The HTML part, in a real browser.

use std::fs;
use std::os::unix::fs::MetadataExt;
use std::process::Command;

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::support::{Mail, with_every_kind_of_mail};

/// Reports for each frame what sticks out sideways, which diagram rows are out of line, and which pictures are missing.
const PROBE: &str = r"<script>onload = () => {
  const faults = []; let rows = 0;
  document.querySelectorAll('iframe').forEach((frame, n) => {
    const page = frame.contentDocument, fault = text => faults.push(`${n} at ${frame.width}: ${text}`);
    if (page.documentElement.scrollWidth > +frame.width) fault('overflow');
    for (const image of page.images) if (!image.naturalWidth || image.alt.length < 20) fault('picture');
    for (const pre of page.querySelectorAll('pre')) {
      const edges = new Set(), range = page.createRange();
      for (const row of pre.textContent.matchAll(/[|+].*[|+]/g)) {
        range.setStart(pre.firstChild, row.index); range.setEnd(pre.firstChild, row.index + row[0].length);
        const boxes = range.getClientRects(); rows++;
        edges.add(`${boxes.length} ${Math.round(boxes[0].left)} ${Math.round(boxes[0].right)}`);
      }
      if (edges.size != 1 || pre.scrollWidth > pre.clientWidth) fault('diagram');
    }
  });
  document.body.textContent = `rows=${rows} faults=[${faults}]`;
}</script>";

fn page(mail: &Mail) -> String {
    let inline = |html: String, (id, png): &(String, Vec<u8>)| {
        html.replace(&format!("cid:{id}"), &format!("data:image/png;base64,{}", BASE64_STANDARD.encode(png)))
    };
    mail.files.iter().fold(mail.html.clone().unwrap(), inline)
}

#[test]
fn every_mail_fits_a_phone_and_a_desktop() {
    let club = with_every_kind_of_mail();
    let mut frames = String::new();
    for mail in &club.mails {
        let html = mail.html.as_ref().unwrap();
        assert!(["http", "<script", "<link", "<blockquote", "url("].iter().all(|banned| !html.contains(banned)));
        assert!(mail.files.iter().all(|(_, file)| file.len() < 40_000));
        let source = page(mail).replace('&', "&amp;").replace('"', "&quot;");
        frames
            .extend([360, 900].map(|width| format!("<iframe width={width} height=4000 srcdoc=\"{source}\"></iframe>")));
    }
    fs::write(club.path("page.html"), format!("<!DOCTYPE html><meta charset=utf-8>{PROBE}{frames}")).unwrap();

    let mut browser = Command::new("timeout");
    browser.args([
        "300",
        "chromium",
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-sync",
    ]);
    browser.args([
        "--disable-background-networking",
        "--disable-component-update",
        "--host-resolver-rules=MAP * ~NOTFOUND",
    ]);
    // Chromium's sandbox does not start as root.
    browser.args((club.folder().metadata().unwrap().uid() == 0).then_some("--no-sandbox"));
    browser
        .arg(format!("--user-data-dir={}", club.path("profile").display()))
        .arg("--dump-dom")
        .arg(club.path("page.html"));
    let output = browser.output().unwrap();
    let dom = String::from_utf8_lossy(&output.stdout);
    let report =
        dom.split("<body>rows=").nth(1).unwrap_or_else(|| panic!("{}", String::from_utf8_lossy(&output.stderr)));
    let (rows, faults) = report.split_once(' ').unwrap();
    assert!(rows.parse::<u32>().unwrap() > 1000 && faults.starts_with("faults=[]"), "{report}");
}
