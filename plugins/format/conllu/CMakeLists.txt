rimando_add_plugin(conllu
  conllu.cpp entity_reader.cpp entity_writer.cpp reader.cpp spacing.cpp writer.cpp
  LINK rimando-common-formats)
