schemes:
  ancora:
    relative_pronouns: true
    predicates: true
    relative_clauses: true
    appositions: nested

corpora:
  golem-es:
    about: >-
      GOLEMcoref Spanish: fan fiction, characters only. Dropped subjects and enclitics are <EMPTY>
      tokens after the verb, and "se" is seldom marked. Our train part has 29 of the 36 stories.
    source: https://github.com/GOLEM-lab/GOLEMcoref
    licence: CC BY-NC 4.0
    language: es
    genre: fiction
    scheme: {use: golem, reflexives: false}
    files: {train: es/golemcoref/train.conll.gz, dev: es/golemcoref/dev.conll.gz}

  ancora:
    about: >-
      AnCora 3.0.1 Spanish news, converted from its XML, without 3LB and the test documents of UD.
      Dropped subjects are <EMPTY> tokens before the verb; a name of several words is one token.
    source: https://github.com/gastonbujia/pln-uba-2019
    licence: ODbL 1.0
    language: es
    genre: news
    scheme: ancora
    files: {train: es/ancora/train.conll.gz, dev: es/ancora/dev.conll.gz}

  ancora-corefud:
    about: >-
      The dev documents of AnCora as CorefUD 1.1 has them, with UD's words and trees. Dropped
      subjects are empty nodes before the verb.
    source: https://ufal.mff.cuni.cz/corefud
    licence: CC BY 4.0
    language: es
    genre: news
    scheme: ancora
    files: {dev: es/ancora/es_ancora-corefud-dev.conllu.gz}

  ud-es:
    about: >-
      UD Spanish GSD dev and PUD to train on, and GSD test. They have trees and no coreference.
    source: https://universaldependencies.org/es
    licence: CC BY-SA 4.0 (GSD) and 3.0 (PUD)
    language: es
    files:
      train: [es/ud/es_gsd-ud-dev.conllu.gz, es/ud/es_pud-ud-test.conllu.gz]
      test: es/ud/es_gsd-ud-test.conllu.gz
