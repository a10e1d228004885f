rimando_add_plugin(project
  assembly.cpp comparison.cpp journal.cpp landing.cpp options.cpp passage.cpp project.cpp
  refinement.cpp report.cpp revising.cpp selection.cpp translation.cpp
  LINK rimando-common-formats rimando-common-scoring rimando-common-tables ICU::uc
    nlohmann_json::nlohmann_json)
