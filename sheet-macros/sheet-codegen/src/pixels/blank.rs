//! Modules in which no one sprite is at fault, and yet nothing of the art is left to see.

use sheet_model::atlas::Sprite;
use sheet_model::color::luma;
use sheet_model::diagnostic::{Caller, Lint, Report};
use sheet_model::options::Opt;
use sheet_model::pages::Pages;
use sheet_model::picture::Picture;
use sheet_model::pixel_format::{HasFacts, PixelFormat};

use super::plan::Plan;
use super::recolor::as_shown;

/// Lints the distinct sprites of a module, none of which is lost on its own.
pub(super) fn check(sprites: &[&Sprite], pages: &Pages, plan: &Plan, report: &Report) {
    let has_few_values = plan.color.gray_shades().is_some_and(|shades| shades <= 4);
    if !has_few_values && !plan.format.is_alpha_only() {
        return;
    }
    if plan.color.format == PixelFormat::MonoPages
        && let Some(first) = first_if_unlit(sprites, pages, plan)
    {
        report.loss(Lint::UnlitSprite, || {
            first
                .diagnostic("lights no pixel of `mono_pages`, and nor does any other")
                .label("black can't be seen on an unlit screen")
                .help("use `invert`")
        });
    } else if let Some(flattened) = Flattened::find(sprites, pages, plan) {
        report.loss(Lint::LostSprite, || {
            flattened
                .sprite
                .diagnostic(format!("is a plain box as `{}`, and so is every other", plan.format))
                .label("the art's colours all come out as one")
                .help(flattened.way_out(plan, report.caller()))
        });
    }
}

/// The first sprite that is drawn, if none lights a pixel.
fn first_if_unlit<'a>(sprites: &[&'a Sprite], pages: &Pages, plan: &Plan) -> Option<&'a Sprite> {
    let mut first = None;
    for &sprite in sprites {
        let shown = as_shown(pages.cut_out(&sprite.cut), plan);
        if pixels_of(&shown).iter().any(|[red, .., alpha]| *red != 0 && *alpha != 0) {
            return None;
        }
        if shown.visible_bounds(1).is_some() {
            first.get_or_insert(sprite);
        }
    }
    first
}

/// Two pixels of the art that differ, and that come out the same.
struct Flattened<'a> {
    sprite: &'a Sprite,
    /// The top left pixel of a sprite, which is most likely its ground.
    ground: [u8; 4],
    other: [u8; 4],
    /// Whether both are of one sprite. If not, a threshold between them would lose the darker.
    is_within_a_sprite: bool,
}

impl<'a> Flattened<'a> {
    /// Returns `None` unless every sprite that is drawn comes out as a box of one value.
    fn find(sprites: &[&'a Sprite], pages: &Pages, plan: &Plan) -> Option<Self> {
        let mut within_a_sprite = None;
        let mut between_sprites = None;
        let mut first_box = None;
        let mut are_boxes_alike = true;
        for &sprite in sprites {
            let shown = as_shown(pages.cut_out(&sprite.cut), plan);
            let Some(bounds) = shown.visible_bounds(1) else { continue };
            let shown = shown.crop(bounds);
            let value = pixels_of(&shown)[0];
            if pixels_of(&shown).iter().any(|pixel| *pixel != value) {
                return None;
            }
            let mut art = pages.get(sprite.cut.page).cut_out(&sprite.cut).crop(bounds);
            if art.size() != sprite.cut.size {
                // A bar with soft edges is still that bar without them.
                art.change_visible(1, |_, [red, green, blue, _]| [red, green, blue, u8::MAX]);
            }
            let ground = pixels_of(&art)[0];
            if let Some(&other) = pixels_of(&art).iter().find(|pixel| differ(**pixel, ground)) {
                within_a_sprite.get_or_insert(Self {
                    sprite,
                    ground,
                    other,
                    is_within_a_sprite: true,
                });
            }
            let (first_ground, first_value) = *first_box.get_or_insert((ground, value));
            are_boxes_alike &= value == first_value;
            if differ(ground, first_ground) {
                between_sprites.get_or_insert(Self {
                    sprite,
                    ground: first_ground,
                    other: ground,
                    is_within_a_sprite: false,
                });
            }
        }
        within_a_sprite.or(between_sprites.filter(|_| are_boxes_alike))
    }

    fn way_out(&self, plan: &Plan, caller: Caller) -> String {
        let [red, green, blue, alpha] = self.ground;
        if plan.format.is_alpha_only() && alpha != self.other[3] {
            return format!("use {}", Opt::Pixels.spell(caller, "alpha8"));
        }
        if plan.format.is_alpha_only() {
            let key = Opt::ColorKey.spell(caller, &format!("\"#{red:02x}{green:02x}{blue:02x}\""));
            return format!("make its ground transparent, in the file or with {key}");
        }
        let lumas = [self.ground, self.other].map(|[red, green, blue, _]| luma(red, green, blue));
        if self.is_within_a_sprite && plan.color.threshold().is_some() && lumas[0] != lumas[1] {
            let between = (lumas[0] + lumas[1]).div_ceil(2);
            return format!("use {}", Opt::Threshold.spell(caller, &between.to_string()));
        }
        format!("give the art more contrast, use {}", Opt::Dither.spell(caller, "ordered"))
    }
}

fn pixels_of(picture: &Picture) -> &[[u8; 4]] {
    picture.rgba.as_chunks().0
}

/// An invisible pixel has no colour to speak of.
fn differ(one: [u8; 4], other: [u8; 4]) -> bool {
    one != other && (one[3] != 0 || other[3] != 0)
}
