//! The classes and enums of a `.tiled-project`, and the object types that came before them.

use sheet_model::map::{Class, Declarations, Enum, Property, Storage, Use};
use sheet_model::wording::suggest;

use crate::atlases::tiled::fields;
use crate::maps::tiled::{properties, values};
use crate::syntax::{Entry, Kind};

/// Those with no `Use` are for things that are not read.
const USES: [(&str, Option<Use>); 10] = [
    ("property", Some(Use::Property)),
    ("map", Some(Use::Map)),
    ("layer", Some(Use::Layer)),
    ("object", Some(Use::Object)),
    ("tile", Some(Use::Tile)),
    ("tileset", Some(Use::Tileset)),
    ("wangcolor", None),
    ("wangset", None),
    ("project", None),
    ("world", None),
];

pub fn of_project(project: Entry<'_>) -> Declarations {
    let mut declarations = Declarations::default();
    for entry in fields::list(project, "", "propertyTypes") {
        let (name, span) = entry.named("type", "").name(&["name"]);
        let entry = entry.named("type", &name);
        if values::choice(entry, "type", &[("class", true), ("enum", false)]) == Some(true) {
            let members = members(fields::list(entry, "", "members"), entry);
            let name = name.to_string();
            declarations.classes.push(Class { name, uses: uses(entry), members, span });
        } else {
            let storages = [("string", Storage::Text), ("int", Storage::Int)];
            let values = entry.items("values").filter_map(|node| entry.as_text(node));
            declarations.enums.push(Enum {
                name: name.to_string(),
                values: values.map(String::from).collect(),
                is_flags: entry.is_set("valuesAsFlags"),
                storage: values::choice(entry, "storageType", &storages).unwrap_or(Storage::Text),
                span,
            });
        }
    }
    declarations
}

/// `root` is an `<objecttypes>`, or an array.
pub fn of_object_types(root: Entry<'_>) -> Declarations {
    let entries = if root.node.kind() == Kind::Array {
        root.node.children().filter_map(|node| root.as_object(node)).collect()
    } else {
        fields::list(root, "objecttype", "")
    };
    let mut classes = Vec::new();
    for entry in entries {
        let (name, span) = entry.name(&["name"]);
        let entry = entry.named("type", &name);
        let members = members(fields::list(entry, "property", "properties"), entry);
        let uses = vec![Use::Object, Use::Tile];
        classes.push(Class { name: name.to_string(), uses, members, span });
    }
    Declarations { classes, ..Declarations::default() }
}

fn members(entries: Vec<Entry<'_>>, class: Entry<'_>) -> Vec<Property> {
    let members = entries.into_iter().filter_map(|entry| properties::read_member(entry, class));
    properties::merged(Vec::new(), members.collect())
}

fn uses(class: Entry<'_>) -> Vec<Use> {
    if class.find("useAs").is_none() {
        return vec![Use::Property];
    }
    let mut uses = Vec::new();
    for node in class.items("useAs") {
        let text = node.text();
        match USES.iter().find(|(word, _)| word.eq_ignore_ascii_case(text.trim())) {
            Some((_, used)) => uses.extend(*used),
            None => {
                let help = suggest(&text, USES.iter().map(|(word, _)| *word));
                class.refuse::<()>(node, "a known use", &help);
            }
        }
    }
    uses
}
