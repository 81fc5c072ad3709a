engine_sources += files(
  'arcade.c',
  'arcade_options.c',
  'audio.c',
  'canvas.c',
  'display.c',
  'gif.c',
  'input.c',
  'pads.c',
  'picture.c',
  'png.c',
  'render.c',
  'window.c',
)
