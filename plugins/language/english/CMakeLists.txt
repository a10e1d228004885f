# The stage `names` learns from the same list.
set(name_list ${PROJECT_SOURCE_DIR}/configs/resources/en-first-names.tsv)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${name_list})
file(READ ${name_list} first_names)
string(TOLOWER "${first_names}" first_names)
string(REPLACE "\t" "=" first_names "${first_names}")
string(REPLACE "\n" " " first_names "${first_names}")
configure_file(words/first_names.cpp.in first_names.cpp @ONLY)

rimando_add_plugin(english
  english.cpp expletives.cpp head_rules.cpp names.cpp nouns.cpp origin.cpp pronouns.cpp
  rewriting.cpp speech.cpp spelling.cpp words/grammar.cpp words/people.cpp words/places.cpp
  ${CMAKE_CURRENT_BINARY_DIR}/first_names.cpp
  LINK rimando-common-grammar)
target_include_directories(rimando-english PRIVATE .)
