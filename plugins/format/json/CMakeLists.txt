rimando_add_plugin(json json.cpp reader.cpp writer.cpp
  LINK rimando-common-formats nlohmann_json::nlohmann_json)
