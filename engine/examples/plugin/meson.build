project('melody', 'c', meson_version: '>=1.0.0', default_options: ['c_std=c11', 'warning_level=2'])

ledge = dependency('ledge')

# For `ledge play --plugin build/melody.so melody.json`.
shared_module('melody', 'melody.c', 'hopper.c', name_prefix: '', dependencies: ledge)

# The same code, linked into a program of its own.
executable('linked', 'linked.c', 'melody.c', 'hopper.c', dependencies: ledge)
