//! It plays and logs clips, and links only while no panic can be reached. It is never run.

#![no_std]
#![no_main]

use core::hint::black_box;
use core::time::Duration;

use sheet_runtime::{Chain, include_map, include_sheet};

include_sheet!("../../../examples/assets/hero.json", serde, defmt, alias("walk" = Run));
include_map!(mod level, "../../consumer/assets/orchard.tmx", serde, defmt);
include_sheet!(mod derived, "../../../examples/assets/atlas.xml", derive(defmt::Format, ::defmt::Format));

#[unsafe(no_mangle)]
extern "C" fn _start() {
    let (clip, time) = black_box((hero::Clip::Run, Duration::ZERO));
    let mut chain = black_box(Chain::new(clip));
    chain.play_once_then(clip, black_box(clip));
    black_box(chain.advance_by(time).finished(clip));
    chain.player_mut().set_time(time);
    chain.player_mut().switch_to(black_box(clip));
    defmt::println!("{} {} {}", chain, chain.sprite(), chain.sprite().rect());
    defmt::println!("{} {}", black_box(level::Object::Door), black_box(derived::Sprite::Ship));
}

defmt::timestamp!("");

#[defmt::global_logger]
struct Logger;

// SAFETY: it has no state to guard.
unsafe impl defmt::Logger for Logger {
    fn acquire() {}

    unsafe fn flush() {}

    unsafe fn release() {}

    unsafe fn write(bytes: &[u8]) {
        black_box(bytes);
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    // Nothing defines this.
    unsafe extern "C" {
        safe fn a_panic_can_be_reached() -> !;
    }
    a_panic_can_be_reached()
}
