rimando_add_common(grammar generic.cpp names.cpp quotations.cpp table.cpp table_mentions.cpp
  table_verbs.cpp table_words.cpp universal.cpp word_set.cpp)
# Language plugins outside the tree link it too.
add_library(Rimando::grammar ALIAS rimando-common-grammar)
set_target_properties(rimando-common-grammar PROPERTIES ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
