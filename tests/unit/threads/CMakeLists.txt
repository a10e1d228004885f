# `tests/run --threads` builds no more than this.
set(plugins brackets dependency-mentions greedy-decoders italian json names pair-features parser
  ranking tagger text tokenizer)
list(TRANSFORM plugins PREPEND rimando-)
add_dependencies(test-unit-threads rimando ${plugins})
