//! Which of a file's layers are drawn: the `layers` option.

use sheet_model::diagnostic::{Diagnostic, Report, Stop};
use sheet_model::names::composed;
use sheet_model::options::{Opt, ReadOptions};
use sheet_model::source::Span;
use sheet_model::wording::{Quoted, list, nearest, thousands};

use crate::image::aseprite::Layer;
use crate::wildcards::Wildcards;

/// The most layers that a message lists.
const MOST_LISTED: usize = 20;

/// Shows only the layers that the option names, and what is visible in the groups that it names.
pub fn choose(
    layers: &mut [Layer],
    span: Span,
    options: &ReadOptions,
    report: &Report,
) -> Result<(), Stop> {
    let Some(patterns) = &options.layers else { return Ok(()) };
    let mut is_named = vec![false; layers.len()];
    let mut verdict = Ok(());
    for (entry, text) in patterns.iter().enumerate() {
        let pattern = Pattern::new(&composed(text))
            .map_err(|fault| report.fatal(fault.blame(Opt::Layers.entry(entry))))?;
        let mut has_match = false;
        for (index, layer) in layers.iter().enumerate() {
            if !layer.is_reference && pattern.matches(layer, layers) {
                is_named[index] = true;
                has_match = true;
            }
        }
        if !has_match && !options.is_one_of_many {
            let diagnostic =
                Diagnostic::new(format!("{} in `layers` matches no layer", Quoted(text)))
                    .at(span)
                    .help(help_for(text, layers))
                    .blame(Opt::Layers.entry(entry));
            verdict = Err(report.fatal(diagnostic));
        }
    }
    // A file with none of the layers is not one that the option was meant for.
    if !is_named.contains(&true) {
        return verdict;
    }

    for (index, is_named) in is_named.into_iter().enumerate() {
        let layer = &layers[index];
        let is_in_shown_group = layer.parent.is_some_and(|parent| layers[parent].is_shown);
        let comes_with_group = is_in_shown_group && layer.is_visible && !layer.is_reference;
        layers[index].is_shown = is_named || comes_with_group;
    }
    verdict
}

/// A layer's name, or a path such as `Head/Hat`. One that starts with `/` starts at the top level.
struct Pattern {
    /// A name may have a slash of its own.
    name: Wildcards,
    /// From the layer out to its groups.
    path: Vec<Wildcards>,
    starts_at_top: bool,
}

impl Pattern {
    fn new(text: &str) -> Result<Self, Box<Diagnostic>> {
        let path = text.strip_prefix('/').unwrap_or(text);
        Ok(Self {
            name: Wildcards::new(text)?,
            path: path.rsplit('/').map(Wildcards::new).collect::<Result<_, _>>()?,
            starts_at_top: text.starts_with('/'),
        })
    }

    fn matches(&self, layer: &Layer, layers: &[Layer]) -> bool {
        if self.name.matches(&composed(&layer.name)) {
            return true;
        }
        let mut next = Some(layer);
        for part in &self.path {
            let Some(layer) = next.filter(|layer| part.matches(&composed(&layer.name))) else {
                return false;
            };
            next = layer.parent.map(|parent| &layers[parent]);
        }
        !self.starts_at_top || next.is_none()
    }
}

fn help_for(pattern: &str, layers: &[Layer]) -> String {
    let wanted = pattern.rsplit('/').next().unwrap_or(pattern).trim_matches('*');
    if layers.iter().any(|layer| layer.is_reference && layer.name == wanted) {
        return "reference layers are never drawn: copy it to an ordinary layer".to_owned();
    }
    let names = layers.iter().filter(|layer| !layer.is_reference).map(|layer| layer.name.as_str());
    if let Some(near) = nearest(wanted, names.clone()) {
        return format!("did you mean {}?", Quoted(near));
    }
    let listed = list(names.clone().take(MOST_LISTED).map(Quoted));
    match names.count() {
        0 => "this file has no layers, so leave the option out".to_owned(),
        1..=MOST_LISTED => format!("this file has {listed}"),
        all => format!("this file has {listed} and {} more", thousands(all - MOST_LISTED)),
    }
}
