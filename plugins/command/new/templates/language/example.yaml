# The language as data. Every key but `code` may be left out, and what the table does not say is
# taken from the tags and features of Universal Dependencies. The words here are Italian: put in yours.
# With no compiler, a config can name this file: language: {use: table, file: example.yaml}

# In BCP 47, as in es. Stages apply a grammar only to documents in its language, and und is any.
code: und
abbreviations: [sig., dott.]
contractions: {del: [di, il], al: [a, il]}
clitics: {words: [lo, la, gli], after: [ar, er, ir, ando, endo]}

pronouns:
  - {words: [io, me], type: personal, person: 1, number: singular}
  - {words: [lui], type: personal, number: singular, gender: masculine, class: person}
  - {words: [lei], type: personal, number: singular, gender: feminine, class: person}
  - {words: [lo], tags: [PRON], type: clitic, number: singular, gender: masculine, role: object}
  - {words: [la], tags: [PRON], type: clitic, number: singular, gender: feminine, role: object}
  - {words: [suo, sua, suoi, sue], type: possessive, number: singular}
  - {words: [si], type: reflexive, referential: false}

agreement:
  - {words: [donna, madre, signora], gender: feminine, class: person}
  - {words: [uomo, padre, signor], gender: masculine, class: person}
  - {endings: [a], tags: [PROPN], gender: feminine}
  - {endings: [iamo], tags: [VERB, AUX], person: 1, number: plural}

titles: [signor, signora]
speech_verbs: [dire, chiedere, rispondere]
pro_drop: {impersonal: [piovere, bisognare], subject_relatives: [che]}

# For a treebank of constituents.
head_rules:
  NP: {type: noun, from: left, children: [N, NP]}
