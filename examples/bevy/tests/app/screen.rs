//! Apps with no window, and what they draw.

use std::path::Path;
use std::sync::mpsc;
use std::time::Duration;

use bevy::camera::RenderTarget;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::render_resource::{PollType, TextureFormat};
use bevy::render::renderer::RenderDevice;
use bevy::render::settings::WgpuSettings;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use bevy::time::TimeUpdateStrategy;
use bevy::window::ExitCondition;
use bevy::winit::WinitPlugin;
use sheet_runtime::Canvas;
use sheet_runtime::format::Rgba8888;

const SKY: [u8; 3] = [90, 130, 170];

/// An app whose clock moves only when it is told to, and whose cameras draw to an image.
pub struct Screen {
    pub app: App,
    image: Handle<Image>,
    size: UVec2,
}

impl Screen {
    pub fn new(size: UVec2, plugin: impl Plugin) -> Self {
        Self::with_renderer(
            RenderPlugin { synchronous_pipeline_compilation: true, ..default() },
            size,
            plugin,
        )
    }

    /// One that draws nothing, and so starts sooner.
    pub fn dark(size: UVec2, plugin: impl Plugin) -> Self {
        let render_creation = WgpuSettings { backends: None, ..default() }.into();
        Self::with_renderer(RenderPlugin { render_creation, ..default() }, size, plugin)
    }

    fn with_renderer(renderer: RenderPlugin, size: UVec2, plugin: impl Plugin) -> Self {
        let no_window = WindowPlugin {
            primary_window: None,
            exit_condition: ExitCondition::DontExit,
            ..default()
        };
        let plugins = DefaultPlugins.set(no_window).set(renderer);
        let mut app = App::new();
        // A process has one logger, and each test has an app.
        app.add_plugins((plugins.disable::<WinitPlugin>().disable::<LogPlugin>(), plugin))
            .insert_resource(ClearColor(Color::srgb_u8(SKY[0], SKY[1], SKY[2])))
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO))
            .set_error_handler(bevy::ecs::error::panic);

        let image = Image::new_target_texture(size.x, size.y, TextureFormat::Rgba8UnormSrgb, None);
        let image = app.world_mut().resource_mut::<Assets<Image>>().add(image);
        let target = RenderTarget::from(image.clone());
        app.add_observer(move |camera: On<Add<Camera>>, mut commands: Commands| {
            commands.entity(camera.entity).insert(target.clone());
        });
        app.finish();
        app.cleanup();
        app.update();
        Self { app, image, size }
    }

    pub fn world(&mut self) -> &mut World {
        self.app.world_mut()
    }

    /// Adds a camera under which the canvas's pixel (x, y) is at (x, -y).
    pub fn add_camera(&mut self) -> Entity {
        let place =
            Transform::from_translation((self.size.as_vec2() * Vec2::new(0.5, -0.5)).extend(0.0));
        let camera = self.world().spawn((Camera2d, Msaa::Off, CompositingSpace::Srgb, place)).id();
        self.app.update();
        camera
    }

    /// Runs one frame that takes this long.
    pub fn pass(&mut self, ms: u64) {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(ms)));
        self.app.update();
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO));
    }

    pub fn count<C: Component>(&mut self) -> usize {
        self.world().query::<&C>().iter(self.app.world()).count()
    }

    /// The picture of the next frame.
    fn picture(&mut self) -> Image {
        let (sender, receiver) = mpsc::channel();
        let screenshot = Screenshot::image(self.image.clone());
        self.world().spawn(screenshot).observe(move |taken: On<ScreenshotCaptured>| {
            sender.send(taken.image.clone()).unwrap();
        });
        let wait = |_| {
            self.app.update();
            let device = self.app.world().resource::<RenderDevice>();
            device.poll(PollType::wait_indefinitely()).unwrap();
            receiver.try_recv().ok()
        };
        (0..1000).find_map(wait).expect("no picture came")
    }

    /// Counts the pixels that are more than `levels` from those of a canvas, which is `zoom` times smaller.
    ///
    /// With `SHEET_PICTURES` set to a folder, both pictures are saved there.
    pub fn difference(
        &mut self,
        name: &str,
        zoom: u32,
        levels: u8,
        draw: impl FnOnce(&mut Canvas<Rgba8888>),
    ) -> usize {
        let small = self.size / zoom;
        let sky = Rgba8888::rgb(SKY[0], SKY[1], SKY[2]);
        let mut buffer = vec![sky; small.element_product() as usize];
        draw(&mut Canvas::new(&mut buffer, small.x));
        assert!(
            buffer.iter().filter(|pixel| **pixel != sky).count() > 200,
            "{name} is all but empty"
        );
        let places =
            (0..self.size.y).flat_map(|y| (0..small.x * zoom).map(move |x| (x / zoom, y / zoom)));
        let expected: Vec<u8> =
            places.flat_map(|(x, y)| buffer[(y * small.x + x) as usize].to_ne_bytes()).collect();

        // Shaders and new textures take Bevy a few frames.
        for _ in 0..4 {
            self.app.update();
        }
        let found = self.picture();
        if let Some(folder) = std::env::var_os("SHEET_PICTURES") {
            let canvas = Image { data: Some(expected.clone()), ..found.clone() };
            for (image, side) in [(found.clone(), "bevy"), (canvas, "canvas")] {
                let path = Path::new(&folder).join(format!("{side}_{name}.png"));
                image.try_into_dynamic().unwrap().save(path).unwrap();
            }
        }
        let found = found.data.unwrap();
        assert_eq!(found.len(), expected.len());
        let differs = |(found, expected): &(&[u8], &[u8])| {
            (0..3).any(|at| found[at].abs_diff(expected[at]) > levels)
        };
        found.chunks(4).zip(expected.chunks(4)).filter(differs).count()
    }
}

/// The place of a canvas's pixel.
pub fn at(x: i32, y: i32) -> Transform {
    Transform::from_xyz(x as f32, -y as f32, 0.0)
}
