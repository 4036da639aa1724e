//! A runner under falling fruit.

use sheet_runtime::format::Rgb565Be;
use sheet_runtime::{
    Actor, Anchor, BufferTooSmall, Canvas, DrawOptions, Flip, Player, Pool, Rect, include_sheet,
};

include_sheet!("../assets/meadow.txt", pixels = indexed8, palette = rgb565_be, encoding = smallest);
include_sheet!("../assets/hero.json", pixels = rgb565_be, max_bytes = 8192);
include_sheet!(mod fruit, "../assets/fruit_names.txt", cell = 16, pixels = rgb565_be, encoding = raw, alpha = blend);

pub const WIDTH: usize = 96;
pub const HEIGHT: usize = 48;

pub struct Scene {
    hero: Actor<'static, hero::Sprite, [u16; hero::BACKGROUND_LEN], Player<hero::Clip>>,
    fruit: Pool<Actor<'static, fruit::Sprite, [u16; fruit::BACKGROUND_LEN]>, 2>,
    frames: u32,
}

impl Scene {
    pub fn new(canvas: &mut Canvas<Rgb565Be>) -> Self {
        canvas.draw(meadow::Sprite::Backdrop, -96, -76);
        canvas.draw_with(meadow::Sprite::Heart, 1, 1, DrawOptions::new().with_scale(2));
        canvas.draw_nine_slice(meadow::Sprite::Heart, Rect::new(20, 1, 13, 11));

        let player = Player::new(
            hero::Clip::from_name(core::hint::black_box("run")).unwrap_or(hero::Clip::Idle),
        );
        let mut hero = Actor::new(hero::Sprite::ALL)
            .with_background([0; hero::BACKGROUND_LEN])
            .with_data(player);
        hero.set_options(DrawOptions::new().with_anchor(Anchor::Pivot).with_flip(Flip::Horizontal));
        hero.set_position(100, 40);
        hero.set_velocity(-1, 0);
        hero.move_every(2);
        let fruit = || Actor::new(fruit::Sprite::ALL).with_background([0; fruit::BACKGROUND_LEN]);
        Self { hero, fruit: Pool::new([fruit(), fruit()]), frames: 0 }
    }

    /// Draws the next frame, and sends the rows that changed.
    pub fn step(
        &mut self,
        canvas: &mut Canvas<Rgb565Be>,
        send: &mut impl FnMut(&[u8]),
    ) -> Result<(), BufferTooSmall> {
        self.fruit.items_mut().iter_mut().rev().for_each(|fruit| fruit.erase(canvas));
        self.hero.erase(canvas);
        self.update();
        self.hero.draw(canvas)?;
        self.fruit.iter_mut().try_for_each(|(_, fruit)| fruit.draw(canvas))?;

        let screen = canvas.bounds();
        let fruit = self.fruit.items_mut().iter_mut().filter_map(|fruit| fruit.take_dirty(screen));
        fruit
            .chain(self.hero.take_dirty(screen))
            .flat_map(|dirty| canvas.rows(dirty))
            .for_each(send);
        Ok(())
    }

    fn update(&mut self) {
        self.frames += 1;
        self.hero.tick();
        self.hero.data.advance(20);
        self.hero.set_frame(self.hero.data.sprite().index());

        let random = self.frames.wrapping_mul(0x9E37_79B1) >> 16;
        if self.frames.is_multiple_of(13)
            && let Some(fruit) =
                self.fruit.take_random(random).and_then(|handle| self.fruit.get_mut(&handle))
        {
            fruit.set_frame(random as usize);
            fruit.set_position((random % 80) as i32, -16);
        }
        self.fruit.retain(|fruit| {
            fruit.move_by(0, 2);
            fruit.position().1 < HEIGHT as i32
        });
    }
}
