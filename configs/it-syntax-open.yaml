# it-syntax.yaml on the data that allows commercial use. MarkIT is CC BY 4.0; ParlaMint, Valico and
# TWITTIRO are CC BY-SA 4.0; Morph-it! and the verb tables CC BY-SA 3.0; the first names MIT.
# ISDT dev only scores the result.
extends: it-syntax.yaml
pipeline:
  preprocess:
    tokenizer:
      train: &treebanks [markit, parlamint, valico/corrected, twittiro]
    tagger: &habits
      train: *treebanks
      conventions: [parlamint, valico/corrected]
      outliers: [twittiro]
    parser: *habits
    names:
      train: *treebanks
