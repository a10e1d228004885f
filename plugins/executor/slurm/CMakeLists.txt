rimando_add_plugin(slurm-executor arrays.cpp cluster.cpp options.cpp script.cpp slurm.cpp submission.cpp
  LINK rimando-common-jobs)
