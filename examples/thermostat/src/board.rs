//! A Cortex-M0 with 16 KB of RAM, which prints what it writes to the bus.

use cortex_m_semihosting::{debug, hio};

#[cortex_m_rt::entry]
fn main() -> ! {
    let mut out = hio::hstdout().expect("the host takes output");
    crate::print_bus(|bytes| out.write_all(bytes).expect("the host takes output"));
    exit(debug::EXIT_SUCCESS)
}

fn exit(status: debug::ExitStatus) -> ! {
    debug::exit(status);
    loop {
        cortex_m::asm::wfi();
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    exit(debug::EXIT_FAILURE)
}
