# From English into Italian with Apertium, which goes through Spanish. A config adds the corpus.
extends: es-it.yaml
translator: {use: apertium, pairs: [eng-spa, spa-ita]}
without: []
pronouns:
  - I subject first singular
  - he subject third singular masculine
  - she subject third singular feminine
  - we subject first plural
  - they subject third plural
  - you second
  - it third singular
  - me object first singular
  - him object third singular masculine
  - her object third singular feminine
  - us object first plural
  - them object third plural
  - my possessor first singular
  - your possessor second
  - his possessor third singular masculine
  - its possessor third singular
  - our possessor first plural
  - their possessor third plural
