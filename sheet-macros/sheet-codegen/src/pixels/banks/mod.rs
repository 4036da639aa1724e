//! The palette of `encoding = tiles`, which is made of banks whose index 0 is transparent.
//!
//! `indexed4` has up to 16 banks of 16 entries, and `indexed8` has one of 256.

mod bank;
mod faults;
mod share;

use sheet_model::atlas::Sprite;
use sheet_model::color::Swatches;
use sheet_model::diagnostic::{Report, Stop};
use sheet_model::pages::Pages;
use sheet_model::picture::Picture;

pub(super) use self::bank::Bank;
use self::bank::{bank_len, own_indices};
use self::share::share;
use super::numbering::Numbering;
use super::palette::shared_png_palette;
use super::plan::Plan;
use super::recolor::recolor;

/// The entries of all the banks together.
const PALETTE_LEN: usize = 256;
const TRANSPARENT: [u8; 4] = [0; 4];

pub(super) struct Banks {
    /// The entries of every bank, one after another.
    pub(super) colors: Vec<[u8; 4]>,
    /// The bank of each sprite.
    places: Vec<u8>,
}

impl Banks {
    pub(super) fn of(
        sprites: &[&Sprite],
        pages: &Pages,
        plan: &Plan,
        report: &Report,
    ) -> Result<Self, Stop> {
        let mut usage = Usage::default();
        for sprite in sprites {
            usage.add(&recolor(pages.cut_out(&sprite.cut), plan), plan);
        }
        if let Some(Swatches::Fixed(swatches)) = &pages.swatches {
            let colors: Vec<_> = swatches.iter().map(|swatch| swatch.rgba()).collect();
            return Self::given(&colors, &usage, plan).map_err(|position| {
                let has_banks = colors.len() > bank_len(plan);
                report.fatal(faults::in_no_bank(sprites[position], has_banks, report.caller()))
            });
        }
        // An artist who has laid a PNG's palette out in banks keeps them.
        if let Some(colors) = shared_png_palette(pages)
            && let Ok(banks) = Self::given(colors, &usage, plan)
        {
            return Ok(banks);
        }
        Self::shared_out(sprites, &usage, plan, report)
    }

    /// Finds each sprite a bank of `colors`. The error is the position of a sprite that has none.
    fn given(colors: &[[u8; 4]], usage: &Usage, plan: &Plan) -> Result<Self, usize> {
        let mut banks = Self { colors: colors.to_vec(), places: Vec::new() };
        let bank_count = colors.len().div_ceil(bank_len(plan));
        let mut candidates = Vec::new();
        for bank in 0..bank_count {
            candidates.push(Bank::new(colors, bank as u8, plan));
        }
        for (position, used) in usage.sprites.iter().enumerate() {
            let holds_all = |bank: &usize| {
                let packed = |color: &usize| usage.numbering.keys[*color];
                let Some(bank) = candidates.get(*bank) else { return false };
                used.iter().all(|color| bank.holds(packed(color)))
            };
            // Two banks may have a colour, so the one that the sprite was painted from goes first.
            let own_bank = usize::from(usage.first_indices[position]) / bank_len(plan);
            let bank = [own_bank].into_iter().chain(0..bank_count).find(holds_all);
            banks.places.push(bank.ok_or(position)? as u8);
        }
        if bank_len(plan) < PALETTE_LEN {
            banks.colors.resize(bank_count * bank_len(plan), TRANSPARENT);
        }
        Ok(banks)
    }

    fn shared_out(
        sprites: &[&Sprite],
        usage: &Usage,
        plan: &Plan,
        report: &Report,
    ) -> Result<Self, Stop> {
        let room = bank_len(plan) - 1;
        let most_banks = PALETTE_LEN / bank_len(plan);
        let sharing = share(&usage.sprites, room, most_banks as u8);

        let mut left_over = Vec::new();
        let mut places = Vec::new();
        for ((sprite, used), place) in sprites.iter().zip(&usage.sprites).zip(sharing.places) {
            if most_banks > 1 && used.len() > room {
                let fault = faults::too_many_for_a_bank(sprite, used.len(), report.caller());
                return Err(report.fatal(fault));
            }
            match place {
                Some(bank) => places.push(bank),
                None => left_over.push(*sprite),
            }
        }
        if let Some(first) = left_over.first() {
            return Err(report.fatal(if most_banks > 1 {
                faults::too_many_banks(&left_over, usage.samples.len(), report.caller())
            } else {
                faults::too_many_for_the_palette(first, usage.samples.len(), report.caller())
            }));
        }

        let mut colors = Vec::new();
        for bank in &sharing.banks {
            colors.push(TRANSPARENT);
            for &color in bank {
                colors.push(usage.samples[color]);
            }
            if most_banks > 1 {
                colors.resize(colors.len().next_multiple_of(bank_len(plan)), TRANSPARENT);
            }
        }
        Ok(Self { colors, places })
    }

    /// The bank of the sprite at `position`.
    pub(super) fn of_sprite(&self, position: usize, plan: &Plan) -> Bank {
        Bank::new(&self.colors, self.places[position], plan)
    }
}

/// Which colours each sprite uses.
#[derive(Default)]
struct Usage {
    /// The packed colours that have been met.
    numbering: Numbering,
    /// A pixel of each colour.
    samples: Vec<[u8; 4]>,
    /// The numbers of each sprite's colours.
    sprites: Vec<Vec<usize>>,
    /// For each sprite, the index that its first visible pixel had in its file, or else 0.
    first_indices: Vec<u8>,
}

impl Usage {
    fn add(&mut self, picture: &Picture, plan: &Plan) {
        let pixels = picture.rgba.as_chunks::<4>().0;
        let mut met = Numbering::default();
        let mut used = Vec::new();
        let mut at = 0;
        while at < pixels.len() {
            let pixel = pixels[at];
            let color = u64::from(plan.color.pack(pixel));
            if pixel[3] != 0 && met.number(color) == used.len() {
                let number = self.numbering.number(color);
                if number == self.samples.len() {
                    self.samples.push(pixel);
                }
                used.push(number);
            }
            at += 1;
        }
        self.sprites.push(used);

        let first_visible = pixels.iter().position(|pixel| pixel[3] != 0);
        let first_index = first_visible.and_then(|at| own_indices(picture).get(at));
        self.first_indices.push(first_index.copied().unwrap_or(0));
    }
}
