rimando_add_plugin(jsonlines jsonlines.cpp reader.cpp word_pieces.cpp writer.cpp
  LINK rimando-common-formats ICU::uc nlohmann_json::nlohmann_json)
