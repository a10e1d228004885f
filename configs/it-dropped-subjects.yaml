# The dropped subjects that the Italian plugin finds in raw text, against the finite predicates
# that ISDT dev gives no subject. The tagger and the parser are trained without that file.
extends: it-syntax.yaml
pipeline:
  mentions: dependency-rules
scorer: dropped-subjects
