//! Works Debian's Roundcube in a browser, since its scripts have a part in writing a reply.

use std::net::TcpStream;
use std::process::Command;

use crate::program::Program;
use crate::support::eventually;
use crate::support::rig::{PASSWORD, Rig, free_port};
use crate::webdriver::Browser;

/// Replies to the player's only mail, with `line` on a line of its own where Roundcube puts the caret.
pub fn reply(rig: &Rig, line: &str) {
    let (_server, url) = serve(rig);
    let browser = Browser::start(&rig.path("roundcube"));
    browser.open(&url);
    browser.type_into("#rcmloginuser", "player@example.test");
    browser.type_into("#rcmloginpwd", PASSWORD);
    browser.click("#rcmloginsubmit");
    browser.click("#messagelist tr.message td.subject");
    // Roundcube ignores its buttons while it loads the mail. It then marks the mail as read.
    browser.wait_for("body:not(:has(#messagestack .loading)) #messagelist tr.message:not(.unread)");
    browser.click("#toolbar-menu a.reply:not(.disabled)");
    browser.type_into("#composebody:focus", &format!("\n{line}\n"));
    browser.click("button.send");
    // Roundcube goes back to the inbox once Postfix has taken the mail.
    browser.wait_for("#messagelist");
}

/// Starts Roundcube in PHP's own web server, with a config and a database in the rig's folder, and returns its address.
fn serve(rig: &Rig) -> (Program, String) {
    rig.shell("mkdir roundcube && cp /etc/roundcube/defaults.inc.php /etc/roundcube/mimetypes.php roundcube");
    rig.write_config("roundcube/config.inc.php", include_str!("../config/roundcube.php"));
    let address = format!("127.0.0.1:{}", free_port());
    let mut php = Command::new("php");
    php.args(["-S", &address, "-t", "/var/lib/roundcube/public_html"]);
    php.env("ROUNDCUBE_CONFIG_DIR", rig.path("roundcube"));
    let mut server = Program::start(&mut php, &rig.path("roundcube/php.log"));
    eventually("PHP's web server", || {
        assert!(server.child.try_wait().unwrap().is_none(), "PHP has stopped; tests/run installs Roundcube");
        TcpStream::connect(&address).ok()
    });
    (server, format!("http://{address}/"))
}
