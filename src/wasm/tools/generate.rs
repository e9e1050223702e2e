//! The generator.

use serde::Deserialize;
use wasm_bindgen::prelude::*;

use super::options::{borrowed, from_js};
use super::written::written;
use crate::generate::{Access, Group, Part, Policy};
use crate::syntax::Preferences;
use crate::{CRAWLERS, Purpose};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct PolicyInput {
    shared: AccessInput,
    block_agents: Vec<String>,
    block_presets: Vec<String>,
    only_agents: Vec<String>,
    groups: Vec<GroupInput>,
    sitemaps: Vec<String>,
    search: Option<bool>,
    ai_input: Option<bool>,
    ai_train: Option<bool>,
    comment: String,
}

#[derive(Deserialize)]
struct GroupInput {
    agents: Vec<String>,
    access: AccessInput,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct AccessInput {
    block: Selection,
    allow: Selection,
    block_everything: bool,
    crawl_delay: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Selection {
    folders: Vec<String>,
    files: Vec<String>,
    file_types: Vec<String>,
    parameters: Vec<String>,
    patterns: Vec<String>,
}

impl PolicyInput {
    fn policy(&self) -> Policy<'_> {
        Policy {
            shared: self.shared.access(),
            block_agents: borrowed(&self.block_agents),
            block_presets: self.block_presets.iter().map(|preset| purpose_of(preset)).collect(),
            only_agents: borrowed(&self.only_agents),
            groups: self.groups.iter().map(GroupInput::group).collect(),
            sitemaps: borrowed(&self.sitemaps),
            usage: Preferences { search: self.search, ai_input: self.ai_input, ai_train: self.ai_train },
            comment: &self.comment,
        }
    }
}

impl GroupInput {
    fn group(&self) -> Group<'_> {
        Group { agents: borrowed(&self.agents), access: self.access.access() }
    }
}

impl AccessInput {
    fn access(&self) -> Access<'_> {
        Access {
            block: self.block.parts(),
            allow: self.allow.parts(),
            block_everything: self.block_everything,
            crawl_delay: self.crawl_delay.as_deref(),
        }
    }
}

impl Selection {
    fn parts(&self) -> Vec<(Part, &str)> {
        let lists = [
            (Part::Folder, &self.folders),
            (Part::File, &self.files),
            (Part::FileType, &self.file_types),
            (Part::Parameter, &self.parameters),
            (Part::Pattern, &self.patterns),
        ];
        lists
            .into_iter()
            .flat_map(|(part, values)| values.iter().map(move |value| (part, value.as_str())))
            .collect()
    }
}

/// A preset is named after its crawlers' purpose.
fn purpose_of(preset: &str) -> Purpose {
    let mut purposes = CRAWLERS.iter().map(|crawler| crawler.purpose);
    purposes.find(|purpose| purpose.name() == preset).expect("a preset has crawlers")
}

#[wasm_bindgen]
pub fn generate(policy: JsValue) -> JsValue {
    written(crate::generate::generate(&from_js::<PolicyInput>(policy).policy()))
}
