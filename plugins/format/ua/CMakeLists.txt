rimando_add_plugin(ua identity_reader.cpp identity_writer.cpp reader.cpp ua.cpp writer.cpp
  LINK rimando-common-formats)
