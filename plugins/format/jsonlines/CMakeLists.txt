# The objects of a stream are found by the same code as in json.
rimando_add_plugin(jsonlines
  ../json/objects.cpp jsonlines.cpp reader.cpp word_pieces.cpp writer.cpp
  LINK rimando-common-formats ICU::uc nlohmann_json::nlohmann_json)
