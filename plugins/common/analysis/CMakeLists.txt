rimando_add_common(analysis
  analysis.cpp causes.cpp examples.cpp figures.cpp grid.cpp json.cpp judgement.cpp key.cpp reading.cpp
  tables.cpp tagging.cpp
  LINK rimando-common-scoring rimando-common-tables ICU::i18n nlohmann_json::nlohmann_json)
