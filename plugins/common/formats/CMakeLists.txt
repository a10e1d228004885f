rimando_add_common(formats
  backslashes.cpp brackets_in_order.cpp chain_builder.cpp column_writer.cpp comments.cpp
  document_files.cpp harmless.cpp json_records.cpp left_out.cpp limits.cpp losses.cpp nested_spans.cpp
  ordinary_text.cpp parse_bits.cpp provisional_nodes.cpp stand_off.cpp strings.cpp text_offsets.cpp
  json_values.cpp tokens.cpp
  LINK ICU::uc nlohmann_json::nlohmann_json)
