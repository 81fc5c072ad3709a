engine_sources += files(
  'arcade.c',
  'arcade_options.c',
  'audio.c',
  'blend.c',
  'canvas.c',
  'gif.c',
  'picture.c',
  'png.c',
  'render.c',
  'stamps.c',
  'system.c',
)
if sdl.found()
  engine_sources += files(for_web ? 'display_web.c' : 'display.c', 'desktop_events.c', 'input.c', 'pads.c', 'image_read.c', 'window.c')
else
  engine_sources += files('no_sdl.c')
endif
