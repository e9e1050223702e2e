//! Web server rules that refuse crawlers, for those that ignore robots.txt.
//!
//! ```
//! use robotlens::server_rules::{Server, server_rules};
//!
//! let rules = server_rules(&["Bytespider"], Server::Nginx, &["192.0.2.0/24"])?;
//! assert!(rules.contains("return 403;"));
//! # Ok::<(), robotlens::Refusal>(())
//! ```

mod addresses;
mod caddy;
mod names;

use crate::Refusal;

/// So many names or addresses keep a line well inside the servers' limits.
const PER_LINE: usize = 16;

/// A web server.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Server {
    /// Apache 2.4, in `.htaccess` or a virtual host.
    Apache,
    /// nginx.
    Nginx,
    /// Caddy 2.6 or later, in a Caddyfile.
    Caddy,
}

/// Rules that answer 403 to these crawlers and IP addresses or CIDR ranges, except for `/robots.txt`.
/// A purpose such as `@ai` stands for those of its crawlers that fetch pages.
pub fn server_rules(agents: &[&str], server: Server, addresses: &[&str]) -> Result<String, Refusal> {
    let names = names::Names::sorted(agents)?;
    let ranges =
        addresses.iter().map(|address| addresses::checked(address)).collect::<Result<Vec<_>, _>>()?;
    Ok(match server {
        Server::Apache => apache(&names.expressions(), &ranges),
        Server::Nginx => nginx(&names.expressions(), &ranges),
        Server::Caddy => caddy::rules(&names, &ranges),
    })
}

/// `Require` stands only inside `<If>`, so other requests keep the site's own access rules.
/// `THE_REQUEST` outlasts a rewrite of `/robots.txt` to a script.
fn apache(expressions: &[String], ranges: &[&str]) -> String {
    const START: &str = "<If \"%{THE_REQUEST} !~ m#^[A-Z]+ /robots\\.txt[ ?]# && (";
    const END: &str = ")\">\n  Require all denied\n</If>\n";
    let mut text = String::from(
        "# Put this in the site's top .htaccess (needs AllowOverride AuthConfig) or its <VirtualHost>.\n",
    );
    for expression in expressions {
        text += &format!("{START}req_novary('User-Agent') =~ m#{expression}#i{END}");
    }
    for line in ranges.chunks(PER_LINE) {
        let tests: Vec<_> = line.iter().map(|range| format!("-R '{range}'")).collect();
        text += &format!("{START}{}{END}", tests.join(" || "));
    }
    text
}

/// `deny` would hide `/robots.txt`, and is dropped by any location with access rules of its own.
fn nginx(expressions: &[String], ranges: &[&str]) -> String {
    let mut text = String::new();
    if !ranges.is_empty() {
        text += "# Put this in the http block.\ngeo $robotlens_address {\n  default 0;\n";
        for range in ranges {
            text += &format!("  {range} 1;\n");
        }
        text += "}\n\n";
    }
    let start = if ranges.is_empty() { "0" } else { "$robotlens_address" };
    text += &format!("# Put this in the server block.\nset $robotlens_refused {start};\n");
    for expression in expressions {
        text += &format!("if ($http_user_agent ~* \"{expression}\") {{ set $robotlens_refused 1; }}\n");
    }
    text + "if ($request_uri ~ \"^/robots\\.txt([?]|$)\") { set $robotlens_refused 0; }\n\
            if ($robotlens_refused) { return 403; }\n"
}

/// Whether the rules can be written for this name.
#[cfg(feature = "logs")]
pub(crate) fn can_refuse(name: &str) -> bool {
    !name.starts_with(['@', '-']) && names::Names::sorted(&[name]).is_ok()
}
