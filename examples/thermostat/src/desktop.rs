//! Looks at a mock panel, which knows only the bytes on its bus.

use std::cell::RefCell;
use std::fs::File;

use sheet_runtime::format::{Color, Rgb565};

use crate::day::{self, PANEL};
use crate::panel::Panel;
use crate::screen::{HEIGHT, Screen, WIDTH};

/// The events whose pictures are saved: one in each language.
const SAVED: [usize; 3] = [3, 5, 8];

/// The panel after one event.
struct Moment {
    screen: Screen,
    /// In RGB565, as someone who stands before the thermostat sees it.
    picture: Vec<u16>,
    bytes_sent: usize,
}

fn watch_day() -> Vec<Moment> {
    let panel = RefCell::new(Panel::new(PANEL.0, PANEL.1));
    let bytes_sent = RefCell::new(0);
    let mut moments = Vec::new();
    day::play(
        |is_data, bytes| {
            panel.borrow_mut().receive(is_data, bytes);
            *bytes_sent.borrow_mut() += bytes.len();
        },
        |&screen| {
            let picture = upright(&panel.borrow().pixels);
            moments.push(Moment { screen, picture, bytes_sent: bytes_sent.take() });
        },
    );
    moments
}

/// The picture's top row is the panel's last column.
fn upright(pixels: &[u16]) -> Vec<u16> {
    let columns = usize::from(PANEL.0);
    (0..columns)
        .rev()
        .flat_map(|column| pixels[column..].iter().step_by(columns))
        .copied()
        .collect()
}

pub fn save_pictures() -> Result<(), Box<dyn std::error::Error>> {
    let moments = watch_day();
    for Moment { screen, bytes_sent, .. } in &moments {
        println!(
            "{bytes_sent:>6} bytes sent: {}, {}°",
            screen.texts.room,
            f32::from(screen.tenths) / 10.0
        );
    }

    let width = WIDTH as usize;
    let rows = (0..HEIGHT as usize)
        .flat_map(|y| SAVED.map(|event| &moments[event].picture[y * width..][..width]));
    let rgba: Vec<u8> = rows.flatten().copied().flat_map(Rgb565::to_rgba).collect();
    let file = File::create("thermostat.png")?;
    let mut encoder = png::Encoder::new(file, WIDTH * SAVED.len() as u32, HEIGHT);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header()?.write_image_data(&rgba)?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use sheet_runtime::Canvas;

    use super::watch_day;
    use crate::screen::{HEIGHT, NIGHT, WIDTH};

    #[test]
    fn turned_strips_of_what_changed_show_what_one_upright_canvas_draws() {
        for (event, moment) in watch_day().into_iter().enumerate() {
            let mut expected = vec![NIGHT; (WIDTH * HEIGHT) as usize];
            moment.screen.draw(&mut Canvas::new(&mut expected, WIDTH));
            assert!(expected.into_iter().map(u16::from_be).eq(moment.picture), "event {event}");
        }
    }

    #[test]
    fn a_step_of_the_needle_sends_under_a_tenth_of_the_screen() {
        let moments = watch_day();
        assert!(moments[1].picture != moments[0].picture);
        assert!(moments[1].bytes_sent < moments[0].bytes_sent / 10);
    }
}
