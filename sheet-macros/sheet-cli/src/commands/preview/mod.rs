//! `sheet preview`. The page is built from JSON by its script, which sets only text.

use std::path::{Path, PathBuf};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use clap::Args;
use serde_json::{Value, json};
use sheet_build::__private::{self as pipeline, Outcome, Product};
use sheet_codegen::colors::Recoloring;
use sheet_codegen::pixels::{Plan, as_shown};
use sheet_formats::files::Files;
use sheet_formats::image::{decode_page, to_png};
use sheet_formats::output::{Batch, Replace};
use sheet_model::atlas::Page;
use sheet_model::color::Swatches;
use sheet_model::diagnostic::Report;
use sheet_model::options::Options;
use sheet_model::wording::printable;

use super::{check, dump};
use crate::flags::Module;
use crate::output::{self, Result};

/// A browser shows nothing larger.
const MOST_PIXELS: u64 = 1 << 28;
const MOST_FILE_BYTES: u64 = 256 << 20;

#[derive(Args)]
pub struct Arguments {
    /// The page to write [default: MODULE.preview.html]
    #[arg(long, short, value_name = "FILE")]
    out: Option<PathBuf>,
    #[command(flatten)]
    module: Module,
}

/// An atlas with faults gets its page too, so that they can be seen.
pub fn run(Arguments { out, module }: Arguments) -> Result {
    let mut outcome = pipeline::run(&module.options()?);
    let verdict = output::conclude(&outcome.report);
    if outcome.files.opened().next().is_none() {
        return verdict;
    }
    // No `<` is left that could end the script element.
    let data = output::json(&data(&mut outcome)).replace('<', "\\u003c");
    let body = include_str!("page.html");
    let style = include_str!("page.css");
    let script = include_str!("page.js");
    let html = format!(
        "{body}<style>\n{style}</style>\n<script id=\"data\" type=\"application/json\">{data}</script>\n\
         <script type=\"module\">\n{script}</script>\n"
    );
    let out =
        out.unwrap_or_else(|| format!("{}.preview.html", outcome.options.module_name()).into());
    Batch::new(outcome.files.opened())
        .write(&out, html.as_bytes(), Replace::Anything)
        .map_err(|refusal| output::fail(*refusal))?;
    output::tell(&format!("wrote {}\n", printable(&out.display().to_string())));
    verdict
}

fn data(Outcome { options, product, report, files }: &mut Outcome) -> Value {
    let (sheet, pixels) = match &*product {
        Product::Nothing => (None, None),
        Product::Flawed(sheet) => (Some(&**sheet), None),
        Product::Whole { module, .. } => (Some(&module.sheet), module.pixels.made()),
    };
    let swatches = match &*product {
        Product::Whole { pages: Some(pages), .. } => pages.swatches.as_ref(),
        Product::Whole { pages: None, .. } | Product::Flawed(_) | Product::Nothing => None,
    };
    let first_path = options.inputs.first().map_or(Path::new(""), |input| &input.path);
    let diagnostics = report.all().into_iter().map(|diagnostic| {
        let mut described = check::describe(&diagnostic, report, first_path);
        described["mark"] = json!(
            diagnostic.mark.map(|(page, rect)| json!({"page": page, "rect": dump::rect(rect)}))
        );
        described
    });
    let names = options
        .inputs
        .iter()
        .map(|input| input.path.file_name().unwrap_or_default().to_string_lossy());
    let mut data = json!({
        "title": names.collect::<Vec<_>>().join(", "),
        "module": options.module_name(),
        "fps": options.fps(),
        "errors": report.errors(),
        "warnings": report.warnings(),
        "diagnostics": diagnostics.collect::<Vec<_>>(),
        "pixels": pixels.map(|pixels| json!({
            "format": format!("{}, {}", pixels.plan.format, pixels.plan.encoding),
            "total": pixels.size().total(),
            "sprites": pixels.sprite_sizes().collect::<Vec<_>>(),
        })),
        "pages": [], "sprites": [], "clips": [], "images": [],
    });
    if let Some(sheet) = sheet {
        for (key, items) in dump::lists(sheet) {
            data[key] = items.collect();
        }
        let mut room = MOST_PIXELS;
        let mut fits = |page: &Page| {
            let rest =
                page.real_size().and_then(|(w, h)| room.checked_sub(u64::from(w) * u64::from(h)));
            rest.map(|rest| room = rest)
        };
        data["images"] = sheet
            .atlas
            .pages
            .iter()
            .map(|page| fits(page).and_then(|()| image(page, swatches, files, options)))
            .collect();
    }
    data
}

/// A page as a `data:` address. A kind that we can't decode is left to the browser.
fn image(
    page: &Page,
    swatches: Option<&Swatches>,
    files: &mut Files,
    options: &Options,
) -> Option<String> {
    let unheard = Report::new(Default::default(), options.caller);
    let bytes = match decode_page(page, files, &unheard) {
        Ok(picture) => {
            let mut picture = Recoloring::of(options).apply_to_page(page, picture, swatches);
            if let Some(plan) = Plan::of(options) {
                picture = as_shown(picture, &plan);
            }
            to_png(&picture)
        }
        Err(_) => files.read(&page.found()?.path, MOST_FILE_BYTES).ok()?,
    };
    Some(format!("data:image/png;base64,{}", BASE64_STANDARD.encode(bytes)))
}
