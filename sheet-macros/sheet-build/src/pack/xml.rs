//! A page as Starling's XML.

use std::fmt::Display;
use std::io;

use quick_xml::Writer as XmlWriter;
use quick_xml::events::attributes::Attribute;
use quick_xml::events::{BytesComment, BytesDecl, BytesEnd, BytesStart, Event};
use quick_xml::name::QName;
use sheet_formats::atlases::RELATED_ATLAS;
use sheet_formats::output::Writer;
use sheet_model::geometry::{Cut, Rotation};
use sheet_model::wording::is_unprintable;

use super::contents::Label;
use super::page::Page;
use super::signature::XML_SIGNATURE;

const ROOT: &str = "TextureAtlas";

pub fn to_xml(page: &Page<'_>) -> Vec<u8> {
    let mut xml = XmlWriter::new_with_indent(Vec::new(), ' ', 2);
    write(page, &mut xml).expect("writing to memory can't fail");
    let mut file = xml.into_inner();
    file.push(b'\n');
    file
}

fn write(page: &Page<'_>, xml: &mut XmlWriter<Vec<u8>>) -> io::Result<()> {
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    let signature = XML_SIGNATURE.trim_start_matches("<!--").trim_end_matches("-->");
    let seal = format!(" {} ", Writer::Pack.blank_seal());
    for text in [signature, &seal] {
        let comment = BytesComment::new(text).expect("neither has a comment's end in it");
        xml.write_event(Event::Comment(comment))?;
    }
    let mut root = BytesStart::new(ROOT);
    set(&mut root, "imagePath", &page.image);
    set(&mut root, "width", page.size.0);
    set(&mut root, "height", page.size.1);
    xml.write_event(Event::Start(root))?;
    for (label, cut) in &page.sprites {
        xml.write_event(Event::Empty(sub_texture(label, cut)))?;
    }
    for path in &page.related {
        let mut related = BytesStart::new(RELATED_ATLAS);
        set(&mut related, "path", path);
        xml.write_event(Event::Empty(related))?;
    }
    xml.write_event(Event::End(BytesEnd::new(ROOT)))
}

fn sub_texture(label: &Label, cut: &Cut) -> BytesStart<'static> {
    let mut tag = BytesStart::new("SubTexture");
    set(&mut tag, "name", &label.name);
    set(&mut tag, "x", cut.rect.x);
    set(&mut tag, "y", cut.rect.y);
    set(&mut tag, "width", cut.rect.w);
    set(&mut tag, "height", cut.rect.h);
    if cut.rotation != Rotation::None {
        set(&mut tag, "rotated", true);
    }
    if cut.size != cut.trimmed_size() {
        set(&mut tag, "frameX", -cut.offset.0);
        set(&mut tag, "frameY", -cut.offset.1);
        set(&mut tag, "frameWidth", cut.size.0);
        set(&mut tag, "frameHeight", cut.size.1);
    }
    if let Some((x, y)) = label.pivot {
        set(&mut tag, "pivotX", x);
        set(&mut tag, "pivotY", y);
    }
    if label.flip.0 {
        set(&mut tag, "flipX", true);
    }
    if label.flip.1 {
        set(&mut tag, "flipY", true);
    }
    tag
}

/// Adds an attribute. Beyond XML's own escapes, it spells out what an editor would not show.
fn set(tag: &mut BytesStart<'_>, key: &str, value: impl Display) {
    let mut escaped = String::new();
    for character in quick_xml::escape::escape(value.to_string()).chars() {
        if is_unprintable(character) {
            escaped += &format!("&#{};", u32::from(character));
        } else {
            escaped.push(character);
        }
    }
    tag.push_attribute(Attribute { key: QName(key), value: escaped.into() });
}
