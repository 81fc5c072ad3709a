game_sources += files('badge.c', 'live.c', 'overlay.c', 'verdict.c')
