//! The order in which the options apply.

use std::collections::HashSet;
use std::mem;
use std::rc::Rc;

use sheet_model::atlas::{Atlas, Page};
use sheet_model::color::{Dither, Swatch, Swatches, parse_rgb};
use sheet_model::diagnostic::{Diagnostic, Report, Stop};
use sheet_model::geometry::Cut;
use sheet_model::memory::{Memory, NoMemory, for_each_picture};
use sheet_model::options::{ColorOptions, Opt};
use sheet_model::pages::Pages;
use sheet_model::picture::Picture;
use sheet_model::pixel_format::HasFacts;

use super::grays::FewGrays;
use super::levels::Levels;
use super::nearest::Nearest;
use super::to_palette::ToPalette;
use crate::pixels::Plan;

/// The value of `colors`, once any file has been read.
pub enum Wanted {
    AtMost(usize),
    Fixed(Vec<Swatch>),
}

/// The colour options of a module whose options have been checked.
pub struct Recoloring {
    key: Option<[u8; 3]>,
    inverts: bool,
    /// Already inverted if the pages are, since it is laid under them afterwards.
    background: Option<[u8; 3]>,
    dither: Option<Dither>,
    plan: Option<Plan>,
}

impl Recoloring {
    /// `key` is the colour to hide, and `plan` the screen that the colours are for.
    pub fn of(options: &ColorOptions, key: Option<[u8; 3]>, plan: Option<Plan>) -> Self {
        let background = options.background.as_deref().and_then(parse_rgb);
        Self {
            key,
            inverts: options.invert,
            background: if options.invert { background.map(inverted) } else { background },
            dither: options.dither,
            plan,
        }
    }

    /// Recolours the pages, and then each sprite that is cut from them.
    pub fn apply(
        &self,
        atlas: &Atlas,
        mut pages: Pages,
        wanted: Option<Wanted>,
        memory: &dyn Memory,
        report: &Report,
    ) -> Result<Pages, Stop> {
        for (page, picture) in atlas.pages.iter().zip(&mut pages.pictures) {
            self.change_each_color(page, picture);
        }
        if self.background.is_none() && wanted.is_none() && self.dither.is_none() {
            return Ok(pages);
        }

        let mut seen = HashSet::new();
        let mut cuts = Vec::new();
        let mut pictures = Vec::new();
        for sprite in &atlas.sprites {
            if seen.insert(sprite.cut) {
                cuts.push(sprite.cut);
                pictures.push(self.on_background(pages.cut_out(&sprite.cut)));
            }
        }
        pages.swatches = match wanted {
            None => None,
            // The screen has no more colours than that, so dithering may use them all.
            Some(Wanted::AtMost(most))
                if self.dithered_grays().is_some_and(|grays| grays.shades <= most) =>
            {
                None
            }
            Some(Wanted::Fixed(entries)) => Some(Swatches::Fixed(entries)),
            Some(Wanted::AtMost(most)) => {
                Some(Swatches::Chosen(self.choose(most, &pictures, report)?))
            }
        };
        if self.dither.is_some() && pages.swatches.is_none() && self.levels().is_none() {
            let colors = Opt::Colors.spell(report.caller(), "16");
            let diagnostic =
                Diagnostic::new("`dither` has no effect where the format has every shade")
                    .help(format!("use it with {colors}, or leave it out"));
            return Err(report.fatal(diagnostic.blame(Opt::Dither)));
        }
        let pictures = self.reduce(pictures, &cuts, pages.swatches.as_ref(), memory);
        pages.recolored = cuts.into_iter().zip(pictures).collect();
        Ok(pages)
    }

    /// Treats a whole page as one sprite, for an atlas whose sprites can't be cut. It has no palette.
    pub fn apply_to_page(&self, page: &Page, mut picture: Rc<Picture>) -> Picture {
        self.change_each_color(page, &mut picture);
        let picture = self.on_background(Rc::unwrap_or_clone(picture));
        self.reduce(vec![picture], &[Cut::default()], None, &NoMemory).remove(0)
    }

    /// These map a colour to a colour, so an indexed page keeps its indices.
    fn change_each_color(&self, page: &Page, picture: &mut Rc<Picture>) {
        // Decoding has hidden the page's key, which is this one unless its atlas gives another.
        if let Some(key) = self.key
            && page.color_key != Some(key)
        {
            Rc::make_mut(picture).hide(key);
        }
        if self.inverts {
            Rc::make_mut(picture).recolor(|[red, green, blue, alpha]| [!red, !green, !blue, alpha]);
        }
    }

    fn on_background(&self, mut picture: Picture) -> Picture {
        let Some(under) = self.background else { return picture };
        picture.recolor(|[red, green, blue, alpha]| {
            let red = mixed(under[0], red, alpha);
            let green = mixed(under[1], green, alpha);
            let blue = mixed(under[2], blue, alpha);
            [red, green, blue, u8::MAX]
        });
        picture
    }

    /// Brings the pictures of `cuts` to the palette, or else dithers them to the format's levels.
    fn reduce(
        &self,
        mut pictures: Vec<Picture>,
        cuts: &[Cut],
        swatches: Option<&Swatches>,
        memory: &dyn Memory,
    ) -> Vec<Picture> {
        let entries = swatches.map(|swatches| match self.dithered_grays() {
            Some(grays) => grays.prepare(&mut pictures, swatches.entries()),
            None => swatches.entries().to_vec(),
        });
        let least_alpha = self.least_alpha();
        let change: &mut dyn FnMut(&mut Picture) = if let Some(entries) = &entries {
            let mut to_palette = ToPalette::new(Nearest::new(entries));
            &mut move |picture: &mut Picture| to_palette.apply(picture, self.dither, least_alpha)
        } else if let Some(dither) = self.dither
            && let Some(levels) = self.levels()
        {
            &mut move |picture: &mut Picture| levels.dither(picture, dither, least_alpha)
        } else {
            return pictures;
        };
        let settings = format!("{:?}", (self.plan, self.dither, &entries));
        let mut take = |at: usize| mem::replace(&mut pictures[at], Picture::transparent((0, 0)));
        let mut reduce = |_, mut picture| {
            change(&mut picture);
            picture
        };
        for_each_picture(memory, "reduced colours", &settings, cuts, &mut take, &mut reduce)
    }

    fn dithered_grays(&self) -> Option<FewGrays> {
        self.dither.and(self.plan).and_then(FewGrays::of)
    }

    fn levels(&self) -> Option<Levels> {
        Levels::of(self.plan.as_ref()?)
    }

    /// The lowest alpha that is drawn. Fainter pixels are left as they are, and count for nothing.
    fn least_alpha(&self) -> u8 {
        match self.plan {
            // Dithering may raise a faint pixel of an alpha format to a level that is drawn.
            Some(plan) if !plan.format.is_alpha_only() => plan.least_alpha(),
            Some(_) | None => 1,
        }
    }

    #[cfg(feature = "quantize")]
    fn choose(
        &self,
        most: usize,
        pictures: &[Picture],
        report: &Report,
    ) -> Result<Vec<Swatch>, Stop> {
        let blends = self.plan.is_none_or(|plan| plan.blends());
        let histogram = super::histogram::Histogram::of(pictures, self.least_alpha(), blends);
        let room = most - usize::from(histogram.has_invisible);
        if room == 0 {
            let background = Opt::Background.spell(report.caller(), "\"#ffffff\"");
            let diagnostic =
                Diagnostic::new("`colors` is 1, and the invisible pixels take that one")
                    .help(format!("make it 2, or make the sprites opaque with {background}"));
            return Err(report.fatal(diagnostic.blame(Opt::Colors)));
        }
        Ok(super::quantize::quantize(histogram, room))
    }

    #[cfg(not(feature = "quantize"))]
    fn choose(&self, _: usize, _: &[Picture], report: &Report) -> Result<Vec<Swatch>, Stop> {
        let how = report.caller().enable("quantize");
        let diagnostic = Diagnostic::new("choosing colours needs the feature `quantize`")
            .help(format!("{how}, or list the colours"));
        Err(report.fatal(diagnostic.blame(Opt::Colors)))
    }
}

fn inverted(color: [u8; 3]) -> [u8; 3] {
    color.map(|channel| u8::MAX - channel)
}

/// One channel laid over another, to the nearest level.
#[inline(always)]
fn mixed(under: u8, over: u8, alpha: u8) -> u8 {
    ((over as u32 * alpha as u32 + under as u32 * (255 - alpha as u32) + 127) / 255) as u8
}
