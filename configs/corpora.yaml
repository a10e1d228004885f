# The corpus catalogue. A config names a corpus as "name" or "name/part"; its files lie under
# $RIMANDO_DATA, or beside this file when it is `bundled`. docs/experiments.md explains the keys.
# This file has the Italian corpora.
extends:
  - catalogue/arabic.yaml
  - catalogue/chinese.yaml
  - catalogue/english.yaml
  - catalogue/ontonotes.yaml
  - catalogue/spanish.yaml

schemes:
  default: {}
  golem:
    entities: [person, animal, group]
    singletons: true
    zeros: [finite, coordinated, imperative, non-finite]
    reflexives: true
    predicates: true
  meantime:
    entities: [person, group, organisation, place, thing]
    singletons: true
    zeros: []
    relative_pronouns: true
    demonyms: true
    predicates: true
    relative_clauses: true
    appositions: nested

corpora:
  sample-it:
    about: Short Italian texts of many genres, model-written and model-labelled; every kind of entity.
    source: this repository
    licence: CC BY 4.0
    language: it
    scheme: default
    bundled: true
    files: {train: corpora/sample-it/train, test: corpora/sample-it/test}

  open-it:
    about: >-
      Italian texts of many genres, model-written and model-labelled; every kind of entity, with
      types and singletons. For training only.
    source: this repository
    licence: CC BY 4.0
    language: it
    scheme: {use: default, singletons: true}
    bundled: true
    files: corpora/open-it/texts

  golem-it:
    about: >-
      GOLEMcoref Italian: fan fiction, characters only. Dropped subjects and enclitics are <EMPTY>
      tokens after the verb. Our train part has 23 of the 28 stories (not 3, 14, 21, 22 and 35).
    source: https://github.com/GOLEM-lab/GOLEMcoref
    licence: CC BY-NC 4.0
    language: it
    genre: fiction
    scheme: golem
    files: {train: it/golemcoref/train.conll.gz, dev: it/golemcoref/dev.conll}

  meantime-it:
    about: >-
      NewsReader MEANTIME Italian: the entity mentions in the first six sentences of 90 Wikinews
      articles, named topic/article. No dropped subjects; an enclitic is marked on its whole word.
    source: https://github.com/anastasia-zhukova/Diverse_CDCR_datasets
    licence: CC BY 4.0
    language: it
    genre: news
    scheme: meantime
    files: it/meantime/it.entities.conll

  cdt-it:
    about: >-
      Copenhagen Dependency Treebank, Italian. Only heads are marked, incompletely and with no
      singletons, so it suits link accuracy and not a CoNLL score.
    source: https://github.com/mbkromann/copenhagen-dependency-treebank
    licence: MIT or CC BY-SA 4.0
    language: it
    files: it/cdt/it.conllu

  isdt:
    about: UD Italian ISDT. `extra` holds sentences of the 2015 release, in UD version 1.
    source: https://github.com/UniversalDependencies/UD_Italian-ISDT
    licence: CC BY-NC-SA 3.0
    language: it
    files:
      dev: it/ud/it_isdt-ud-dev.conllu.gz
      extra: it/ud/it_isdt-2015-udv1-extra.conllu.gz

  vit:
    about: UD Italian VIT; news, bureaucracy and literature.
    source: https://github.com/UniversalDependencies/UD_Italian-VIT
    licence: CC BY-NC-SA 3.0
    language: it
    files: {dev: it/ud/it_vit-ud-dev.conllu.gz, test: it/ud/it_vit-ud-test.conllu.gz}

  partut:
    about: UD Italian ParTUT; law, talks and Wikipedia. It shares sentences with ISDT.
    source: https://github.com/UniversalDependencies/UD_Italian-ParTUT
    licence: CC BY-NC-SA 4.0
    language: it
    files:
      train: it/ud/it_partut-ud-train.conllu.gz
      dev: it/ud/it_partut-ud-dev.conllu.gz
      test: it/ud/it_partut-ud-test-filtered.conllu.gz

  postwita:
    about: UD Italian PoSTWITA; tweets. `train` is the release of 2017.
    source: https://github.com/UniversalDependencies/UD_Italian-PoSTWITA
    licence: CC BY-NC-SA 4.0
    language: it
    files:
      train: it/ud/it_postwita-2017-train.conllu.gz
      dev: it/ud/it_postwita-ud-dev.conllu.gz
      test: it/ud/it_postwita-ud-test.conllu.gz

  kiparla:
    about: UD Italian KIParlaForest; speech.
    source: https://github.com/UniversalDependencies/UD_Italian-KIParlaForest
    licence: CC BY-NC-SA 4.0
    language: it
    files: it/ud/it_kiparlaforest-ud-test.conllu.gz

  markit:
    about: UD Italian MarkIT; school essays with marked word order.
    source: https://github.com/UniversalDependencies/UD_Italian-MarkIT
    licence: CC BY 4.0
    language: it
    files:
      train: it/ud/it_markit-ud-train.conllu.gz
      dev: it/ud/it_markit-ud-dev.conllu.gz
      test: it/ud/it_markit-ud-test.conllu.gz

  parlamint:
    about: UD Italian ParlaMint; debates of the Senate.
    source: https://github.com/UniversalDependencies/UD_Italian-ParlaMint
    licence: CC BY-SA 4.0
    language: it
    files:
      train: it/ud/it_parlamint-ud-train.conllu.gz
      test: it/ud/it_parlamint-ud-test.conllu.gz

  twittiro:
    about: UD Italian TWITTIRO; ironic tweets.
    source: https://github.com/UniversalDependencies/UD_Italian-TWITTIRO
    licence: CC BY-SA 4.0
    language: it
    files:
      train: it/ud/it_twittiro-ud-train.conllu.gz
      dev: it/ud/it_twittiro-ud-dev.conllu.gz
      test: it/ud/it_twittiro-ud-test.conllu.gz

  valico:
    about: UD Italian Valico; learners' stories as written, and put right.
    source: https://github.com/UniversalDependencies/UD_Italian-Valico
    licence: CC BY-SA 4.0
    language: it
    files:
      original: it/ud/it_valico-ud-test.conllu.gz
      corrected: it/ud/it_valico-corrected.conllu.gz

  novels-it:
    about: >-
      Four novels of ELTeC-ita as plain text, a paragraph a line: Pinocchio, Canne al vento, Il fu
      Mattia Pascal and La coscienza di Zeno.
    source: https://github.com/COST-ELTeC/ELTeC-ita
    licence: public domain
    language: it
    genre: fiction
    files:
      - it/text/collodi-pinocchio.txt
      - it/text/deledda-canne-al-vento.txt
      - it/text/pirandello-il-fu-mattia-pascal.txt
      - it/text/svevo-la-coscienza-di-zeno.txt

  morphit:
    about: Morph-it! without its verbs, as "form lemma tag" lines with EAGLES tags.
    source: https://github.com/TALP-UPC/FreeLing
    licence: CC BY-SA 3.0
    language: it
    files:
      - it/lexicons/morphit-freeling-nouns.txt.gz
      - it/lexicons/morphit-freeling-adjs.txt.gz
      - it/lexicons/morphit-freeling-adv.txt.gz
      - it/lexicons/morphit-freeling-other.txt.gz

  wiktionary-verbs:
    about: Italian verb paradigms from the English Wiktionary, a row a lemma and a column a cell.
    source: https://github.com/ian-hamlin/verb-data
    licence: CC BY-SA 3.0
    language: it
    files: it/lexicons/wiktionary-verbs.tsv.gz

  first-names:
    about: Italian first names, each with a tab and M or F.
    source: https://github.com/joke2k/faker and https://github.com/faker-js/faker
    licence: MIT
    language: it
    files: it/lexicons/first-names.tsv
