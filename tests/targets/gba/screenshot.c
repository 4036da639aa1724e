// Runs a ROM in mGBA with no window, and writes its screen to a file as red, green, blue and a
// spare byte for each pixel.

#include <mgba/flags.h>

#include <mgba/core/core.h>
#include <stdio.h>

enum { WIDTH = 240, HEIGHT = 160, FRAMES = 30 };

static color_t screen[WIDTH * HEIGHT];

int main(int count, char **arguments) {
  if (count != 3) {
    fputs("usage: screenshot ROM SCREEN\n", stderr);
    return 2;
  }
  struct mCore *core = mCoreFind(arguments[1]);
  if (!core || !core->init(core) || !mCoreLoadFile(core, arguments[1])) {
    fprintf(stderr, "mGBA can't load %s\n", arguments[1]);
    return 1;
  }
  mCoreInitConfig(core, NULL);
  core->setVideoBuffer(core, screen, WIDTH);
  core->reset(core);
  for (int frame = 0; frame < FRAMES; frame++) {
    core->runFrame(core);
  }

  FILE *file = fopen(arguments[2], "wb");
  if (!file || fwrite(screen, sizeof screen, 1, file) != 1 || fclose(file) != 0) {
    perror(arguments[2]);
    return 1;
  }
  return 0;
}
