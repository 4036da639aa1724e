/* Where things go on a cartridge. The `gba` crate's start-up code reads the `__` symbols. */

ENTRY(__start)

MEMORY {
  EWRAM : ORIGIN = 0x02000000, LENGTH = 256K
  IWRAM : ORIGIN = 0x03000000, LENGTH = 32K
  ROM   : ORIGIN = 0x08000000, LENGTH = 32M
}

SECTIONS {
  .text   : { KEEP(*(.text.gba_rom_header)) *(.text*) } > ROM
  .rodata : { *(.rodata*) . = ALIGN(4); } > ROM
  .iwram  : ALIGN(4) { *(.iwram*) *(.data*) . = ALIGN(4); } > IWRAM AT > ROM
  .bss    : ALIGN(4) { *(.bss*) . = ALIGN(4); } > IWRAM
  .ewram  : ALIGN(4) { *(.ewram*) . = ALIGN(4); } > EWRAM AT > ROM
  /DISCARD/ : { *(.ARM.exidx*) }
}

__iwram_start = ADDR(.iwram);
__iwram_position_in_rom = LOADADDR(.iwram);
__iwram_word_copy_count = SIZEOF(.iwram) / 4;
__ewram_start = ADDR(.ewram);
__ewram_position_in_rom = LOADADDR(.ewram);
__ewram_word_copy_count = SIZEOF(.ewram) / 4;
__bss_start = ADDR(.bss);
__bss_word_clear_count = SIZEOF(.bss) / 4;
