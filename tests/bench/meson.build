chipmunk = compiler.find_library('chipmunk', has_headers: 'chipmunk/chipmunk.h', required: false)
if chipmunk.found()
  crowd = executable('crowd', 'crowd.c', 'crowd_peer.c', dependencies: [test_dependency, chipmunk], build_by_default: false)
  benchmark('crowd', crowd, timeout: 600)
endif

workload = executable('workload', 'workload.c', dependencies: test_dependency, build_by_default: false)
benchmark('costs', python, args: [files('costs.py'), workload], depends: ledge, env: test_environment, timeout: 1200)
benchmark('growth', python, args: files('growth.py'), depends: ledge, env: test_environment, timeout: 1200)
benchmark('start_up', python, args: files('start_up.py'), depends: ledge, env: test_environment, timeout: 600)
benchmark('walkers', python, args: files('walkers.py'), depends: ledge, env: test_environment, timeout: 1200)

benchmark('sharp', executable('sharp', 'sharp.c', dependencies: test_dependency, build_by_default: false), timeout: 600)
benchmark('editing', executable('editing', 'editing.c', dependencies: test_dependency, build_by_default: false), timeout: 600)
benchmark('verdict', executable('verdict', 'verdict.c', dependencies: test_dependency, build_by_default: false), timeout: 900)
benchmark('slices', executable('slices', 'slices.c', dependencies: test_dependency, build_by_default: false), timeout: 1200)
