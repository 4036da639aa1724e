//! Every public item of the runtime, with the types that users have come to rely on.

use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::primitives::Rectangle;
use sheet_runtime::encoding::{Alpha, Blended, Encoding, Fastest, Masked, Raw, Smallest};
use sheet_runtime::engines::embedded_graphics_0_8::GraphicsColor;
use sheet_runtime::format::{
    Bgr555, Bgr565, Color, Format, Gray4, Gray8, Indexed, Indexed1, Indexed2, Indexed4, Indexed8,
    Mono, Pixel, Rgb565, Rgb565Be, Rgba8888, Word, Xrgb8888,
};
use sheet_runtime::{
    Actor, Anchor, BufferTooSmall, Canvas, ClipId, Direction, DrawOptions, Events, Flip, Frame,
    Grid, Handle, Image, Insets, NoBackground, Placement, Player, Pool, Rect, Repeat, Rotation,
    SpriteId, Tick, ToImage, UnknownName,
};

use crate::{expanded, fresh, hero};

const UNIT: Rect = Rect { x: 0, y: 0, w: 1, h: 1 };

#[test]
fn geometry_is_constant() {
    const BOX: Rect = Rect::new(1, 2, 3, 4).translate(-1, -2).union(Rect::EMPTY);
    const EDGES: (i64, i64, Option<Rect>) = (BOX.right(), BOX.bottom(), BOX.intersection(UNIT));
    const TRUTHS: [bool; 4] =
        [BOX.contains(0, 0), BOX.contains_rect(UNIT), BOX.intersects(UNIT), Rect::EMPTY.is_empty()];
    const GRID: Grid = Grid::by_columns((1, 1), 2, 3).at(0, 0).with_spacing(1).with_first(1);
    const CELLS: (usize, bool, Option<Rect>) =
        (GRID.len(), GRID.is_empty(), Grid::by_rows((1, 1), 1, 1).get(0));
    const FLIP: Flip = Flip::new(true, false).then(Flip::Vertical);
    const FRAME: Frame = Frame::from_rect(BOX);
    const PLACED: (Rect, Rect, Placement) =
        (FRAME.dest(0, 0, FLIP), FRAME.rect_y_up(4), FRAME.placement(0, 0, Flip::None));
    const UV: [[f32; 2]; 4] = FRAME.uv((3, 4), Flip::Horizontal);

    assert_eq!(
        (EDGES, TRUTHS, CELLS, GRID.iter().count()),
        ((3, 4, Some(UNIT)), [true; 4], (3, false, Some(UNIT)), 3)
    );
    assert!(FLIP == Flip::Both && FLIP.is_horizontal() && FLIP.is_vertical());
    let Placement { source, dest, degrees, flip, .. } = PLACED.2;
    assert_eq!(
        ([PLACED.0, PLACED.1, source, dest], degrees, flip, UV.map(|[u, _]| u > 0.5)),
        ([BOX; 4], 0i32, FRAME.flip(), [true, false, false, true])
    );
    assert_eq!(
        (FRAME.page(), FRAME.offset(), FRAME.size(), FRAME.trimmed_size()),
        (0usize, (0i32, 0i32), (3u32, 4u32), (3u32, 4u32))
    );
    assert_eq!((FRAME.pivot(), FRAME.nine_slice()), (None::<(f32, f32)>, None::<Insets>));
    match FRAME.rotation() {
        Rotation::None => {}
        Rotation::Clockwise | Rotation::CounterClockwise | Rotation::Half => {
            panic!("it is upright")
        }
    }
}

#[test]
fn code_can_be_generic_over_sheets() {
    fn check<C: ClipId>() {
        let (clip, sprite): (C, C::Sprite) = (C::ALL[0], C::Sprite::ALL[0]);
        assert_eq!(
            (C::from_name(clip.name()), clip.frames()[0], clip.frame_at(0)),
            (Some(clip), sprite, sprite)
        );
        assert_eq!(
            [C::Sprite::from_name(sprite.name()), C::Sprite::from_index(sprite.index())],
            [Some(sprite); 2]
        );
        assert_eq!(sprite.rect(), sprite.frame().rect());
        let timeline = clip.timeline();
        assert_eq!(
            (timeline.repeat(), timeline.duration_ms(0), timeline.cycle_ms()),
            (0u32, 90u32, 360u32)
        );
        assert_eq!((timeline.step_at(90), timeline.pick(&['a', 'b'], 90)), (1usize, Some('b')));
        match timeline.direction() {
            Direction::Forward => {}
            Direction::Reverse | Direction::PingPong | Direction::PingPongReverse => {
                panic!("it runs forward")
            }
        }
    }
    check::<hero::Clip>();
    let error: UnknownName = "?".parse::<hero::Sprite>().unwrap_err();
    assert!(core::error::Error::source(&error).is_none());
}

#[test]
fn formats_have_their_pixel_types() {
    fn color<C: Color<Pixel = P> + GraphicsColor, P: Word>(white: P) -> usize {
        assert_eq!((C::from_rgb(255, 255, 255), C::to_rgba(white)), (white, [255; 4]));
        assert_eq!(C::from_graphics(C::to_graphics(white)), white);
        C::BITS
    }
    fn indexed<F: Indexed + Format<DefaultAlpha = Masked>, E: Encoding, A: Alpha>(
        _: Pixel<F>,
    ) -> usize {
        let _: Option<Image<F, E, A>> = None;
        F::BITS
    }
    let bits = [
        color::<Rgba8888, u32>(Rgba8888::rgba(255, 255, 255, 255) & Rgba8888::rgb(255, 255, 255)),
        color::<Xrgb8888, u32>(Xrgb8888::rgb(255, 255, 255)),
        color::<Rgb565, u16>(Rgb565::rgb(255, 255, 255)),
        color::<Rgb565Be, u16>(Rgb565Be::rgb(255, 255, 255)),
        color::<Bgr565, u16>(Bgr565::rgb(255, 255, 255)),
        color::<Bgr555, u16>(Bgr555::rgb(255, 255, 255)),
        color::<Gray8, u8>(Gray8::rgb(255, 255, 255)),
        color::<Gray4, u8>(Gray4::rgb(255, 255, 255)),
        color::<Mono, u8>(Mono::rgb(255, 255, 255)),
        indexed::<Indexed1<Mono>, Fastest, Masked>(0u8),
        indexed::<Indexed2<Gray4>, Smallest, Blended>(0u8),
        indexed::<Indexed4<Rgb565>, Raw, Masked>(0u16),
        indexed::<Indexed8, Raw, Masked>(0u32),
    ];
    assert_eq!(bits, [32, 32, 16, 16, 16, 16, 8, 4, 1, 1, 2, 4, 8]);
    assert_eq!((Mono::to_graphics(1), Rect::from(Rectangle::from(UNIT))), (BinaryColor::On, UNIT));
}

#[test]
fn images_draw_on_a_canvas() {
    const OPTIONS: DrawOptions =
        DrawOptions::new().with_flip(Flip::Both).with_anchor(Anchor::Pivot).with_scale(1);
    const DOT: Image<Rgb565> =
        Image::from_pixels(&[7], 1).with_pivot(1, 1).with_nine_slice(Insets::new(0, 0, 0, 0));
    struct Dot;
    impl ToImage for Dot {
        type Format = Rgb565;
        type Encoding = Fastest;
        type Alpha = Masked;

        fn to_image(&self) -> Image<'_, Rgb565, Fastest, Masked> {
            DOT.with_color_key(0)
        }
    }

    let mut buffer = [0u16; 5];
    let mut canvas: Canvas<'_, Rgb565> = Canvas::with_stride(&mut buffer, 5u32, 5usize);
    canvas.set_origin(0, 0);
    canvas.set_clip(UNIT);
    assert_eq!((canvas.clip(), canvas.bounds().w), (Some(UNIT), 5));
    canvas.set_clip(None);
    canvas.fill(1);
    canvas.fill_rect(UNIT, 2);
    canvas.set_pixel(1, 0, 3);
    canvas.draw(Dot, 2, 0);
    canvas.draw_with(DOT, 3, 0, OPTIONS);
    canvas.draw_nine_slice(DOT, UNIT.translate(4, 0));
    assert_eq!((canvas.pixel(0, 0), canvas.rows(UNIT).len()), (Some(2), 1));
    assert_eq!(buffer, [2, 3, 7, 7, 7]);

    assert_eq!(
        (OPTIONS.flip(), OPTIONS.scale(), DrawOptions::default().anchor()),
        (Flip::Both, 1u16, Anchor::TopLeft)
    );
    assert_eq!((DOT.pivot(), DOT.bounds(0, 0, OPTIONS)), ((1i32, 1i32), UNIT));
    assert_eq!(DOT.nine_slice(), Insets { left: 0u32, top: 0, right: 0, bottom: 0 });
    let raw: Image<'static, Rgba8888, Raw, Blended> = fresh::Sprite::FireFlame1.image();
    assert_eq!(
        (raw.bytes().len(), raw.stride(), raw.mask(), raw.alpha()),
        (192, 24, None::<&[u8]>, None::<&[u8]>)
    );

    let mut bits = [0u8; 32];
    Canvas::new(&mut bits, 16).draw(expanded::Sprite::Best.image().with_palette(&[1; 4]), 0, 0);
    assert_eq!(bits[14], 0xFF);
}

#[test]
fn a_player_plays() {
    let mut player: Player<hero::Clip> = const { Player::new(hero::Clip::Idle) };
    player.play(hero::Clip::Run);
    player.pause();
    player.resume();
    player.set_speed_percent(100u16);
    player.set_repeat(Repeat::Forever);
    player.set_repeat(Repeat::Once);
    player.restart();
    let events: Events<hero::Clip> = player.advance(90u32);
    assert!(
        events.steps().eq([0usize, 1])
            && events.sprites().count() == 2
            && events.entered(player.sprite())
    );
    assert_eq!(
        (events.loops(), events.finished(), player.is_finished(), player.is_paused()),
        (0u64, false, false, false)
    );
    assert_eq!(
        (player.clip(), player.step(), player.speed_percent()),
        (hero::Clip::Run, 1usize, 100)
    );
    assert_ne!(player.repeat(), Repeat::AsDeclared);
}

#[test]
fn actors_live_in_a_pool() {
    const BARE: Actor<'static, hero::Sprite, NoBackground, ()> = Actor::new(hero::Sprite::ALL);
    let mut pool: Pool<_, 2> =
        Pool::new([BARE, BARE].map(|actor| actor.with_background([0u16; 1]).with_data('a')));
    let (handle, other): (Handle, _) =
        (pool.take(1usize).unwrap(), pool.take_random(0u32).unwrap());
    let actor = pool.get_mut(&handle).unwrap();
    actor.data = 'b';
    actor.set_frames(hero::Clip::Idle.frames());
    actor.set_frame(1usize);
    actor.set_position(-10, -10);
    actor.move_by(1, 1);
    actor.set_velocity(1, 0);
    actor.animate_every(1u16);
    actor.move_every(1u16);
    actor.set_visible(true);
    actor.set_clip(UNIT);
    actor.set_options(actor.options());
    let Tick { animated, moved, .. } = actor.tick();
    assert!(animated && moved && actor.is_visible());

    let mut buffer = [0; 4];
    let mut canvas = Canvas::new(&mut buffer, 2);
    actor.draw(&mut canvas).unwrap();
    actor.erase(&mut canvas);
    assert_eq!(
        (actor.frames().len(), actor.frame(), actor.velocity(), actor.last_drawn()),
        (2, 0, (1, 0), Some(actor.position()))
    );
    assert_eq!(
        [Some(actor.bounds()), actor.clip(), actor.dirty(UNIT), actor.take_dirty(UNIT)],
        [Some(UNIT); 4]
    );
    actor.set_clip(None);
    let error @ BufferTooSmall { needed, len, .. } = actor.draw(&mut canvas).unwrap_err();
    assert_eq!((needed, len, core::error::Error::source(&error).is_none()), (4usize, 1usize, true));

    pool.retain(|actor| actor.data == 'b');
    assert_eq!(
        (pool.len(), pool.available(), pool.is_empty(), handle.index(), pool.get(&other).is_none()),
        (1, 1, false, 1usize, true)
    );
    assert_eq!(
        [
            pool.iter().rev().count(),
            pool.iter_mut().rev().count(),
            pool.items().len(),
            pool.items_mut().len()
        ],
        [1, 1, 2, 2]
    );
    assert!(pool.release(handle));
}
