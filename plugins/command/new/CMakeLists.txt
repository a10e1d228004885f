rimando_add_plugin(new-command new.cpp)

# Never linked. It gives the templates a compile command, by which they are linted.
file(GLOB templates CONFIGURE_DEPENDS templates/*/example.cpp)
add_library(rimando-templates OBJECT EXCLUDE_FROM_ALL ${templates})
target_link_libraries(rimando-templates PRIVATE Rimando::core)
rimando_embed_table(rimando-templates templates/language/example.yaml)
rimando_set_warnings(rimando-templates)
