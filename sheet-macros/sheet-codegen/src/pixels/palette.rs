//! The one palette of a module whose format is indexed.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::rc::Rc;

use sheet_model::atlas::{Atlas, Sprite};
use sheet_model::diagnostic::{Diagnostic, Report, Stop};
use sheet_model::options::Opt;
use sheet_model::pages::Pages;
use sheet_model::picture::Picture;
use sheet_model::pixel_format::{HasFacts, PixelFormat};
use sheet_model::wording::{Quoted, count, list, thousands};

use super::Plan;
use super::numbering::Numbering;

#[derive(Clone, Debug)]
pub struct Palette {
    /// As the screen will show them. Their alpha is 0 or 255.
    pub colors: Vec<[u8; 4]>,
    /// `None` where every index is a colour that some sprite may draw.
    pub transparent: Option<u8>,
    source: Source,
}

#[derive(Clone, Debug)]
enum Source {
    /// The pages' own indices are kept.
    Png,
    /// Each packed colour's number, and the index of number 0.
    Colors(Numbering, usize),
}

/// What the sprites use.
#[derive(Default)]
struct Census<'a> {
    colors: Numbering,
    /// A pixel of each colour.
    samples: Vec<[u8; 4]>,
    highest_index: u8,
    has_invisible: bool,
    /// Each sprite that is the first to use some colours, and how many.
    bringers: Vec<(&'a Sprite, usize)>,
}

impl Palette {
    pub fn of(atlas: &Atlas, pages: &Pages, plan: Plan, report: &Report) -> Result<Self, Stop> {
        let (mut census, mut seen) = (Census::default(), HashSet::new());
        for sprite in atlas.sprites.iter().filter(|sprite| seen.insert(sprite.cut)) {
            census.count(sprite, &pages.cut_out(&sprite.cut), plan);
        }
        let room = 1 << plan.format.bits();
        let shown = |pixel| {
            let [red, green, blue, alpha] = plan.shown(pixel);
            [red, green, blue, if alpha == 0 { 0 } else { u8::MAX }]
        };
        let own = shared_palette(pages);
        if let Some(own) = own.as_ref().filter(|_| usize::from(census.highest_index) < room) {
            let own = &own[..own.len().min(room)];
            let first_below = |alpha| own.iter().position(|color| color[3] < alpha);
            let transparent =
                first_below(1).or(first_below(plan.least_alpha())).map(|index| index as u8);
            return Ok(Self {
                colors: own.iter().copied().map(shown).collect(),
                transparent,
                source: Source::Png,
            });
        }

        if census.samples.len() + usize::from(census.has_invisible) > room {
            return Err(report.fatal(census.too_many(plan, report)));
        }
        // Where the PNG's indices are too high to keep, its order still can be.
        if let Some(own) = own {
            census.samples.sort_by_key(|sample| {
                own.iter().position(|color| plan.pack(*color) == plan.pack(*sample))
            });
        }
        let mut numbering = Numbering::default();
        census.samples.iter().for_each(|sample| _ = numbering.number(plan.pack(*sample).into()));
        let transparent = (census.samples.len() < room).then_some(0);
        let colors = transparent
            .map(|_| [0; 4])
            .into_iter()
            .chain(census.samples.into_iter().map(shown))
            .collect();
        Ok(Self {
            colors,
            transparent,
            source: Source::Colors(numbering, usize::from(transparent.is_some())),
        })
    }

    /// The index of the visible pixel at `at` of a sprite, whose packed colour is `color`.
    pub(super) fn index(&self, sprite: &Picture, at: usize, color: u32) -> u32 {
        match (&self.source, &sprite.indices) {
            (Source::Colors(numbering, first), _) => {
                (first + numbering.get(color.into()).unwrap_or(0)) as u32
            }
            (Source::Png, indices) => {
                indices.as_ref().map_or(0, |indices| indices.pixels[at].into())
            }
        }
    }
}

fn shared_palette(pages: &Pages) -> Option<Rc<[[u8; 4]]>> {
    let mut palettes =
        pages.iter().map(|page| page.indices.as_ref().map(|indices| &indices.palette));
    let first = palettes.next()??;
    palettes.all(|palette| palette == Some(first)).then(|| first.clone())
}

impl<'a> Census<'a> {
    fn count(&mut self, sprite: &'a Sprite, picture: &Picture, plan: Plan) {
        let (pixels, least, known) =
            (picture.rgba.as_chunks::<4>().0, plan.least_alpha(), self.samples.len());
        let indices = picture.indices.as_ref().map_or(&[][..], |indices| &indices.pixels);
        let (mut at, mut last) = (0, u64::MAX);
        while at < pixels.len() {
            if pixels[at][3] < least {
                self.has_invisible = true;
            } else {
                let color = plan.pack(pixels[at]) as u64;
                if color != last && self.colors.number(color) == self.samples.len() {
                    self.samples.push(pixels[at]);
                }
                last = color;
                if at < indices.len() && indices[at] > self.highest_index {
                    self.highest_index = indices[at];
                }
            }
            at += 1;
        }
        if self.samples.len() > known {
            self.bringers.push((sprite, self.samples.len() - known));
        }
    }

    fn too_many(mut self, plan: Plan, report: &Report) -> Diagnostic {
        let needed = self.samples.len() + usize::from(self.has_invisible);
        self.bringers.sort_by_key(|(_, colors)| Reverse(*colors));
        let named =
            self.bringers.iter().take(6).map(|(sprite, colors)| {
                format!("{} ({})", Quoted(&sprite.name), thousands(*colors))
            });
        let formats = [PixelFormat::Indexed2, PixelFormat::Indexed4, PixelFormat::Indexed8];
        let larger =
            formats.into_iter().find(|format| needed <= 1 << format.bits()).unwrap_or(plan.color);
        let counted = if self.has_invisible {
            format!(
                "{} and transparent, {} in all",
                count(self.samples.len(), "colour"),
                thousands(needed)
            )
        } else {
            count(needed, "colour")
        };
        Diagnostic::new(format!(
            "the sprites have {counted}, but `{}` holds {}",
            plan.format,
            1 << plan.format.bits()
        ))
        .at(self.bringers[0].0.origin.name)
        .label(format!("this brings {}", count(self.bringers[0].1, "colour")))
        .note(format!("the sprites that bring the most new colours: {}", list(named)))
        .help(format!(
            "use {}, reduce the colours, or keep fewer sprites with `only`",
            Opt::Pixels.spell(report.caller(), &larger.to_string())
        ))
        .blame(Opt::Pixels)
    }
}
