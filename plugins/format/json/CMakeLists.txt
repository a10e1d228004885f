rimando_add_plugin(json json.cpp objects.cpp reader.cpp writer.cpp
  LINK rimando-common-formats nlohmann_json::nlohmann_json)
