//! Options that only Aseprite's files have a use for.

use sheet_model::diagnostic::{Diagnostic, Report};
use sheet_model::format::Format;
use sheet_model::options::{Opt, ReadOptions};

/// Reports `names` and `layers` if none of the sources, which have these formats, uses them.
pub fn check_are_used(formats: &[Format], options: &ReadOptions, report: &Report) {
    if options.is_one_of_many || formats.contains(&Format::Aseprite) {
        return;
    }
    let has_export = formats.contains(&Format::AsepriteJson);
    if options.names.is_some() && !has_export {
        let help = "leave it out: only Aseprite's files and its JSON exports have tags";
        report.error(no_effect(Opt::Names, formats[0]).help(help));
    }
    if options.layers.is_some() {
        report.error(if has_export {
            no_effect(Opt::Layers, Format::AsepriteJson)
                .note("an export's layers are drawn already")
                .help("name the `.aseprite` file itself, or export only the layers that you want")
        } else {
            no_effect(Opt::Layers, formats[0])
                .help("leave it out: it chooses the layers of an `.aseprite` file")
        });
    }
}

fn no_effect(option: Opt, format: Format) -> Diagnostic {
    let name = option.row().name;
    Diagnostic::new(format!("`{name}` has no effect on an atlas in the format `{format}`"))
        .blame(option)
}
