game_sources += files(
  'ui/fields.c',
  'ui/layout.c',
  'ui/paint.c',
  'ui/ui.c',
  'ui/widgets.c',
)
subdir('document')
